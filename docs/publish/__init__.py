"""What turns the notebooks into the site, the slides and the handouts."""
