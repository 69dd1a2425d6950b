bundled: estándar
too_many: "Hay {hotels} hoteles, y de un servidor MCP se leen como máximo {limit}. Ejecuta el comando donde está la base de datos."
check:
  warning: "Aviso: {problem}"
  passed: "Paquete {pack}: listo para usar. Avisos: {warnings}."
  failed: "Paquete {pack}: no se puede usar. Errores: {errors}. Avisos: {warnings}."
diff:
  working: Comparando…
  title: "Del paquete {before} al paquete {after}, con los datos de {as_of}:"
  same: "Ningún umbral difiere entre el paquete {before} y el paquete {after}."
  together: Todos juntos
  moved: "Hoteles que cambian: {moved} de {hotels}"
  kinds:
    newly_firing: se activa una alerta
    clearing: se apaga una alerta
    losing_data: una verificación se queda sin datos
    gaining_data: una verificación pasa a tener datos
    caveats_changing: cambian las salvedades
    benchmarks_changing: ganan o pierden la comparación con el destino
    levers_changing: cambian las acciones
