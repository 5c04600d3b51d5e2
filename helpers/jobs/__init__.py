"""What a model that lesson 9 of release 0.2.0 saved needs, in order to load and predict."""
