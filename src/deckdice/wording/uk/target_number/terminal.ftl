target-impossible = З цих карт неможливо отримати { $target }.
target-none_found = У межах пошуку зі степенями й факторіалами нічого не знайдено.
target-listing = Виводимо всі розв’язання. Для шести карт це може тривати довго: Ctrl-C зупиняє пошук.
target-bad-no_target = Вкажіть за допомогою --target, яке число треба отримати.
target-bad-not_whole = Карти й ціль мають бути цілими невід’ємними числами.
target-bad-card_count = Карт має бути від { $fewest } до { $most }.
target-bad-card_value = Карти бувають від 0 до { $highest }.
