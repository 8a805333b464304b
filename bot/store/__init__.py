"""Tables, queries and migrations. Each query takes the connection that it is to run on."""
