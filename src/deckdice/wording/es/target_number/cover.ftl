target-name = Número Meta
target-tagline = Combina las cartas para llegar al número meta.
target-topic = + − × ÷ · desde 5 años
