"""One module for each generator. `sites.CONFIGURATIONS` names the files by which it is found."""
