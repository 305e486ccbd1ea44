"""What notes assert: claims with their subject, their date and the values in them."""
