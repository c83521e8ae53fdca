"""The web app. Private, but for the routes that the manual names."""
