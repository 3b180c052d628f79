"""The commands that work at every question. `dispatch.obey` runs each of them."""
