"""The web page and the JSON API: a thin layer on the library."""
