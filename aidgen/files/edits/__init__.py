"""The steps that `editing` makes its changes of."""
