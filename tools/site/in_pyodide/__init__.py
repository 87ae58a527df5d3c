"""Steps of the build that only the browser's own Python can do."""
