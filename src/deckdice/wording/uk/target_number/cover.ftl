target-name = Влуч у число
target-tagline = Поєднуй карти, щоб отримати задане число.
target-topic = + − × ÷ (від 5 років)
