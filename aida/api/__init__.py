"""aida's operations, as every front end calls them."""
