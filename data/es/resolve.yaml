which: ¿De qué hotel quieres hablar? Dime el nombre o el id.
which_of: "Encontré más de un hotel. ¿Cuál de ellos? Dime el nombre o el id:"
more: Hay más. Si el tuyo no está en la lista, escribe más del nombre.
not_found: No encontré ese hotel entre los que puedes consultar. Revisa el nombre o usa el id.
