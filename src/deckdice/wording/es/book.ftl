book-about = Pegue su lista de clase una sola vez. Los niños entran con una tarjeta o con tres dibujos, y cada sesión se añade a su progreso. No hay que registrarse.
book-way-new = Nuevo
book-way-key = Tengo clave
book-way-import = Importar
book-class_name = Nombre de la clase
book-register = Lista
book-register_tip = Péguela desde una hoja de cálculo o escriba un nombre por línea. Solo se guardan los nombres que aparecen abajo.
book-names = Nombres, uno por línea
book-make = Crear el cuaderno
book-holds = Qué guarda un cuaderno de clase
book-holds_text = El nombre de la clase, sus grupos y los ajustes de la última sesión. De cada alumno: un nombre, un animal, una contraseña de dibujos y una tarjeta, sus apoyos, sus prácticas y recuentos de aciertos y errores con su fecha, con algunos errores tal como los escribió. De cada invitado: el nombre que escribió y su trabajo. Todo se queda en este servidor y solo se abre con la clave.
book-kept_for = Un cuaderno de clase que nadie usa en 13 meses se elimina. Durante los dos últimos meses aparece un aviso en la página de inicio de cada dispositivo que tiene la clave.
book-key = Su clave
book-key_tip = Está en la hoja que imprimió. También puede escanear el código de la hoja.
book-open = Abrir el cuaderno
book-open_with_key = Abrirlo con su clave
book-no_key = Este dispositivo no tiene la clave de ese cuaderno de clase.
book-file = Archivo exportado
book-file_tip = Se convierte en un cuaderno de clase de este servidor, con una clave nueva. Las contraseñas de dibujos no cambian.
book-importing = Importando…
book-subtitle =
    { $count ->
        [one] Cuaderno de clase · 1 alumno
       *[other] Cuaderno de clase · { $count } alumnos
    }
book-tab-lesson = Sesión
book-tab-pupils = Alumnos
book-tab-groups = Grupos
book-tab-progress = Progreso
book-tab-settings = Ajustes

book-open_lesson = Abrir la sesión
book-first_lesson = Cada alumno necesita sus tres dibujos para entrar. Imprima antes las tarjetas desde la pestaña «Alumnos».
book-lesson_open = Esta clase tiene una sesión abierta.
book-to_lesson = Volver a la sesión
book-new_lesson = Abrir otra sesión
book-closes_last = Se cerrará la sesión abierta. Su trabajo ya está en el cuaderno.

book-print_cards = Imprimir tarjetas
book-print_card = Imprimir tarjeta
book-add = Añadir alumnos
book-tap_a_name = Toque un nombre para cambiarlo, darle apoyos o ver sus dibujos.
book-their_pictures = Sus dibujos y su tarjeta
book-locked_out = Hoy ha habido demasiados intentos con dibujos equivocados para { $names }. Con la tarjeta todavía se puede entrar.
book-allow_tries = Permitir más intentos
book-new_card = Tarjeta y dibujos nuevos
book-new_card-title = ¿Dar una tarjeta nueva a { $name }?
book-new_card-text = La tarjeta y los dibujos anteriores dejarán de funcionar.
book-delete_pupil = Eliminar de la clase
book-delete_pupil-title = ¿Eliminar a { $name }?
book-delete_pupil-text = Su nombre y todo su trabajo se eliminarán para siempre.

book-show_key = Ver o imprimir
book-new_key = Cambiar la clave
book-new_key-title = ¿Cambiar la clave de { $name }?
book-new_key-text = La clave anterior dejará de funcionar, en papel y en los demás dispositivos. Quien esté ahora en una sesión abierta seguirá en ella hasta que se cierre.
book-forget = Quitar de este dispositivo
book-forget-title = ¿Quitar { $name } de este dispositivo?
book-forget-text = El cuaderno de clase se queda en el servidor. Necesitará la clave impresa para volver a abrirlo.
book-class_code = Código de clase
book-class_code_is = { $code } muestra los nombres de los niños para que busquen el suyo. Déselo solo a la clase y a sus familias.
book-new_code = Cambiar el código
book-new_code-title = ¿Cambiar el código de clase de { $name }?
book-new_code-text = El código anterior y todas las tarjetas dejarán de funcionar, así que tendrá que imprimirlas de nuevo. Los dibujos no cambian.
book-export = Exportar todo
book-delete = Eliminar el cuaderno
book-delete-title = ¿Eliminar { $name }?
book-delete-text = Los nombres y el trabajo de todos los alumnos se eliminarán para siempre. Expórtelo antes si cree que puede necesitarlo.

key-of = Clave del cuaderno de clase «{ $name }»
key-why = Imprímala o anótela, y guárdela donde los niños no la encuentren. Es la única forma de entrar desde otro dispositivo y nadie puede recuperarla por usted.
key-how = Escanee el código. O vaya a { $address } y elija «Dirigir una clase», luego «Cuaderno de clase» y «Tengo clave».
key-qr = Código QR que abre el cuaderno de clase
key-kept = Ya la he guardado

cards-title = Tarjetas de los alumnos
cards-about = Recórtelas, una para cada alumno. Si cambia la dirección de este ordenador, los dibujos siguen valiendo, pero hay que volver a imprimir los códigos QR.
cards-other_address = Usar otra dirección
cards-qr = Código QR de la tarjeta de { $name }
cards-or_type = O ve a { $address }, toca «Entrar en clase» y escribe { $code }

group-about = Los niños de un grupo se sientan juntos y juegan al nivel de ese grupo. Un grupo grande se reparte en varias mesas, y quien no tiene grupo se sienta al azar.
group-add = Añadir grupo
group-change = Cambiar { $name }
group-numbered = Grupo { $number }
group-none = Sin grupo
group-name = Nombre del grupo
group-level = Nivel
group-level_tip = Un grupo con una edad asignada usa en cada juego los ajustes de esa edad. Los niños no la ven. Cuando toda la clase juega junta, los ajustes son los mismos para todos.
group-as_class = Como la clase
group-age = { $age } años
group-save = Guardar el grupo
group-break_up = Deshacer el grupo
group-suggest = Sugerir grupos
group-too_soon = Las sugerencias salen del trabajo de los niños, así que empiezan tras la primera sesión.
group-by = Según
group-by_all = Todas las destrezas
group-band-needs_help = Refuerzo
group-band-getting_on = En marcha
group-band-ready = Ampliación
group-replaces = Estos grupos sustituirán a los suyos y a sus niveles.
group-use = Usar estos grupos

progress-none = Aún no hay respuestas.
progress-needs = Quién necesita ayuda ahora
progress-how = Según las últimas respuestas de cada alumno, en el nivel indicado. Toque una casilla para asignar práctica, o un nombre para ver su página.
progress-set_practice = Asignar práctica
progress-reports = Hojas para familias
progress-waiting = Prácticas pendientes: { $count }
progress-waiting_one = { $name }: { $what } ({ $done } de { $count })
progress-take_back = Retirar
progress-cell = { $name }: { $what }
progress-lately = Últimamente, { $right } de { $answers } bien a la primera. Última vez: { $date }.

guest-worked =
    { $count ->
        [one] Alguien entró como invitado con el nombre { $name } y dio 1 respuesta. Fecha: { $date }.
       *[other] Alguien entró como invitado con el nombre { $name } y dio { $count } respuestas. Fecha: { $date }.
    }
guest-whose = ¿De quién es el trabajo?
guest-title = ¿Quién entró con el nombre { $name }?
guest-new_pupil = Si acaba de llegar a la clase, añada antes su nombre en la pestaña «Alumnos».
guest-give = Asignarlo a { $name }
guest-delete = Eliminar el trabajo
guest-delete-title = ¿Eliminar el trabajo de { $name }?
guest-delete-text = Se eliminará para siempre.

child-from =
    Según sus propios cálculos en los juegos durante { $days ->
        [one] un día
       *[other] { $days } días
    }{ $practised ->
        [0] { "" }
        [one] , con una respuesta de práctica
       *[other] , con { $practised } respuestas de práctica
    }. La suerte con los dados y las cartas no influye. Los errores que aparecen son suyos y están aquí para comentarlos.
child-nothing = Aún no hay trabajo en el cuaderno de clase.
child-month = { $month }: { $right } de { $answers } bien a la primera
child-try = Para hacer juntos:
child-wrong-sum = En { $asked } escribió { $given }. Es { $right }.
child-wrong-digit = Como valor del { $digit } en { $asked } escribió { $given }. Es { $right }.
child-wrong-order = Los ordenó así: { $given }. El orden es { $right }.

book-standing-too_few = Pocas respuestas
book-standing-needs_help = Necesita ayuda
book-standing-watch = Conviene observar
book-standing-getting_there = En proceso
book-standing-improving = Va mejorando
book-standing-secure = Lo domina
book-standing-ready = Puede ampliar

book-column-skill = Destreza

book-wrong_key = Esa clave no abre este cuaderno de clase. Puede que esté mal escrita o que se haya cambiado.
book-name = Ponga a la clase un nombre de hasta { $longest } letras.
book-full = En un cuaderno de clase caben hasta { $most } alumnos.
book-groups_changed = Los grupos acaban de cambiarse en otra pestaña o en otro dispositivo. Revíselos y vuelva a guardar.
book-no_such_guest = El trabajo de ese invitado ya se ha asignado o eliminado.
book-too_many_lessons = En un cuaderno de clase caben hasta { $most } sesiones. Exporte este y cree uno nuevo.
book-too_much_practice = { $name } ya tiene { $most } prácticas pendientes. Retire una antes.
book-too_many_entries = { $name } tiene { $most } trabajos en este cuaderno, y no caben más.
book-not_an_export = Ese archivo no es un cuaderno de clase exportado por Deck & Dice, o está dañado.
book-newer_export = Ese archivo es de una versión más nueva de Deck & Dice. Actualice esta y vuelva a intentarlo.
