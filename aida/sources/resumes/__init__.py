"""Reading CVs and job adverts in the forms that people have them."""
