"""What the dialog can hold. Each screen has a `<template id="screen-NAME">` in the markup."""
