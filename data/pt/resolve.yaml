which: De qual hotel você quer falar? Diga o nome ou o id.
which_of: "Encontrei mais de um hotel. Qual deles? Diga o nome ou o id:"
more: Há outros. Se o seu não está na lista, escreva mais do nome.
not_found: Não encontrei esse hotel entre os que você pode consultar. Confira o nome ou use o id.
