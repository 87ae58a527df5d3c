"""Which cards get dealt: graded and daily deals, links and typed cards."""
