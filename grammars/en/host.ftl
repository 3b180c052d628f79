number-run = { $first } to { $last }
