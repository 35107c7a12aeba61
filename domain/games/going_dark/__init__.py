"""Going Dark, by Daniel H. Kwan and Angus E. Macpherson."""
