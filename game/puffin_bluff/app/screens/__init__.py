"""One module for each dialog. Each has a `<template id="screen-NAME">` in the markup."""
