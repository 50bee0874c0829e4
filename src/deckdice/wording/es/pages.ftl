app-name = Deck & Dice

page-back = Atrás
page-home = Inicio
page-close = Cerrar
page-cancel = Cancelar
page-done = Listo
page-print = Imprimir
page-reload = Reintentar
page-broken = Vaya, esta página se ha hecho un lío. Tu partida está a salvo.

net-unreachable = Ahora no se puede conectar con los juegos. Revisa el wifi y prueba otra vez.
net-slow = Un momento…
net-waiting = Ahora no se puede conectar con los juegos. Probando otra vez…
net-offline = Sin conexión. Probando otra vez… Tu partida está a salvo.

list-and = { $some } y { $last }
list-comma = { $some }, { $next }
list-more = { $count } más

field-more = { $label }: más
field-fewer = { $label }: menos
field-value = { $label }: { $value }
field-on = sí
field-off = no

home-delete = Eliminar

how-title = Cómo se juega
how-tips = Consejos

settings-title = Ajustes
settings-here = Se guardan en este dispositivo
settings-language = Idioma
settings-theme = Colores
settings-theme-auto = Como el dispositivo
settings-theme-table = Mesa verde
settings-theme-dark = Oscuro
settings-theme-contrast = Alto contraste
settings-sounds = Sonidos
settings-readAloud = Leer en voz alta
settings-no_voice = Este dispositivo no tiene una voz propia en español. Se puede añadir una en sus ajustes.
settings-voice_sample = Voy a leerte el juego.
settings-quick = Robots rápidos
settings-guide = Guíame paso a paso

join-title = Entrar en clase
join-code = Código de sala
join-letters = Cambia el teclado a las letras ABC para escribir el código.
join-name = Tu nombre
join-button = Entrar
join-moved = Estaba jugando en otro dispositivo
join-new = Es mi primera vez en esta sala
join-seat_code = Código de asiento
join-seat_code_tip = Tu profe puede darte uno para pasar tu asiento a este dispositivo.

guide-off = Ya sé jugar: quitar estos consejos
leave-button = Salir
leave-title = ¿Salir de la partida?
leave-home = Te esperará en la página de inicio. Vuelve antes de una semana, o este dispositivo podría olvidarla.
leave-class = Te guardamos el asiento. Puedes volver desde la página de inicio.
leave-not_me = No soy { $name }

are_you-question = ¿Eres { $name }?
are_you-yes = Sí, soy { $name }
are_you-no = No, soy otra persona

way_back-open = Volver a la pantalla docente de { $code }
way_back-lost = Esta página es para docentes. Una sala solo se abre en el navegador y en la dirección donde se creó.
way_back-step-1 = Vaya a la dirección que usó al principio, en el mismo navegador. En el ordenador que ejecuta los juegos suele ser { $address }.
way_back-step-2 = Su sala se abrirá allí o aparecerá en la página de inicio.
way_back-step-3 = Para usarla aquí, abra allí «Ajustes de sala» y elija «Pasar a otro dispositivo».

corner-title = Mi rincón
corner-stars =
    { $count ->
        [one] 1 estrella
       *[other] { $count } estrellas
    }

setup-play = Jugar
paper-title = Imprimir

own-page = Mi página
own-while_waiting = Hacer mi práctica

check-title = Comprobar la conexión

sign_in-leaving = Te guardamos el asiento. Puedes volver con tu tarjeta o con tus tres dibujos.
