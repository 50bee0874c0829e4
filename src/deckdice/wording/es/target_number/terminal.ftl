target-impossible = Con estas cartas no se puede llegar a { $target }.
target-none_found = No se ha encontrado ninguna dentro de los límites de la búsqueda con potencias y factoriales.
target-listing = Enumerando todas las soluciones. Con seis cartas puede tardar: Ctrl-C lo detiene.
target-bad-no_target = Indique a qué número hay que llegar, con --target.
target-bad-not_whole = Las cartas y la meta deben ser números enteros.
target-bad-card_count = Indique de { $fewest } a { $most } cartas.
target-bad-card_value = Las cartas van del 0 al { $highest }.
