setup-who = ¿Quién juega?
setup-way-computer = El robot y yo
setup-way-alone = Solo yo
setup-way-together = Amigos en esta pantalla
setup-name = Tu nombre (si quieres)
setup-people = Personas o equipos
setup-names = Nombres, uno por línea (si quieres)
setup-list-count =
    { $count ->
        [one] 1 nombre:
       *[other] { $count } nombres:
    }
setup-list-too_many = Son demasiados. Hay sitio para { $most }.
setup-computers = Robots
setup-level = Nivel del robot
setup-age = Edad
setup-ages = { $youngest } a { $oldest }
setup-ages_up = { $youngest } o más
setup-more = Más opciones
setup-sounds = Jugar con sonidos
setup-shared = Alguien te ha enviado este reto. ¿Puedes resolverlo?
setup-new_deal = Jugar otro reto
setup-link-mistake = Este enlace tiene un error. { $what }
setup-passphrase = Contraseña de este servidor

paper-sheet = Qué imprimir
paper-players = Jugadores
paper-names = Nombres, uno por línea (opcional)
paper-blank = una línea para escribir
paper-unprintable =
    { $count ->
        [one] { $names } tiene letras que no se pueden imprimir. Habrá una línea para escribir ese nombre.
       *[other] { $names } tienen letras que no se pueden imprimir. Habrá líneas para escribir esos nombres.
    }
paper-in_english = Estas hojas no se pueden imprimir en este idioma, así que saldrán en inglés.
paper-size = Papel
paper-size-a4 = A4
paper-size-letter = Carta
paper-make = Descargar el PDF
paper-making = Creando el PDF…

how-short = Reglas

name-list_too_long = Esa lista es demasiado larga. Puede tener hasta { $most } caracteres. Conviene copiar solo los nombres.
name-too_many = Esa lista es demasiado larga. Puede tener hasta { $most } nombres.

notes-title = Guía didáctica
notes-link = Guía didáctica: { $game }

level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto

print-no_sheet = Esa hoja no existe. Elija entre { $sheets }.
print-no_paper = Ese tamaño de papel no existe. Elija entre { $papers }.
print-no_setting = Ninguna hoja tiene un ajuste llamado «{ $name }».
print-bad_settings = No se puede imprimir con esos ajustes.
print-too_many_players = Esta hoja es para { $most } jugadores como máximo.
print-long_name = Un nombre puede tener hasta { $most } letras.
print-no_fonts = Faltan las fuentes para imprimir. Vuelva a instalar Deck & Dice para recuperarlas.
