bundled: padrão
too_many: "Há {hotels} hotéis, e no máximo {limit} são lidos de um servidor MCP. Rode o comando onde está o banco de dados."
check:
  warning: "Aviso: {problem}"
  passed: "Pacote {pack}: pronto para uso. Avisos: {warnings}."
  failed: "Pacote {pack}: não pode ser usado. Erros: {errors}. Avisos: {warnings}."
diff:
  working: Comparando…
  title: "Do pacote {before} para o pacote {after}, com os dados de {as_of}:"
  same: "Nenhum limite difere entre o pacote {before} e o pacote {after}."
  together: Todos juntos
  moved: "Hotéis que mudam: {moved} de {hotels}"
  kinds:
    newly_firing: um alerta passa a disparar
    clearing: um alerta deixa de disparar
    losing_data: uma verificação fica sem dados
    gaining_data: uma verificação passa a ter dados
    caveats_changing: as ressalvas mudam
    benchmarks_changing: ganham ou perdem a comparação com o destino
    levers_changing: as ações mudam
