"""Finding claims that may conflict, for every judge, and the embedded verdict on them."""
