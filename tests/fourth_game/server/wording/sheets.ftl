print-title-seven = Seven or Under
seven-line = I rolled:
