improve_reviews:
  action: Leia as avaliações recentes e comece pelo que os hóspedes dos dormitórios mais citam, como barulho, armários ou banheiros compartilhados. Isso pode melhorar a nota.
  step: ler as avaliações recentes e corrigir o que os hóspedes dos dormitórios mais citam
