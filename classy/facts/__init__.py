"""Whether one statement restates, supports or corrects another."""
