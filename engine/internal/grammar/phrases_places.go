package grammar

// placePhrases are zones, and how an object gets there.
var placePhrases = []page{
	{"buriedTarget", []phrase{{"<./fromGraveyard> [?in|from] your graveyard", "<.> aus deinem Friedhof", "<.> depuis votre cimetière"}}},
	{"controlRider", []phrase{
		{"attached to <To/single>", "an <To:acc> angelegt", "attaché[@|e|s|es] à <To:dat>"},
		{"<./underControl> with <N/count> <Counter/counterKind> counter[N#|s] on [#it|them]",
			"<.> mit <N:nom,f,dative> <Counter:nom>-Marke[N#|n]",
			"<.> avec <N:nom,m> marqueur[N#|s] <Counter:nom>"},
	}},
	{"counterRider", []phrase{
		{"with <N/count> [?additional |]<Counter/counterKind> counter[N#|s] on [#it|them]",
			"mit <N:nom,f,dative> <Counter:nom>-Marke[N#|n]",
			"avec <N:nom,m> marqueur[N#|s] <Counter:nom>"},
	}},
	{"destination", []phrase{
		{"[returns?to|into] <./ownersZone> hand[#|s]", "auf <.:owned,acc,f> Hand<f:sg>", "dans <.:owned,acc,f> main"},
		{"[returns?to|onto] the battlefield <./riders>", "<.> ins Spiel<n:sg>", "sur le champ de bataille <.>"},
		{"[returns?to|onto] the battlefield", "ins Spiel<n:sg>", "sur le champ de bataille"},
		{"<./libraryEnd> in a random order", "in zufälliger Reihenfolge <.>", "<.> dans un ordre aléatoire"},
		{"<./libraryEnd> in any order", "in beliebiger Reihenfolge <.>", "<.> dans n'importe quel ordre"},
		{"[returns?to|into] <./ownersZone> graveyard[#|s]", "auf <.:owned,acc,m> Friedhof<m:sg>", "dans <.:owned,acc,m> cimetière"},
		{"on [own?their choice of |your choice of |]the top or bottom of <./ownersZone> library",
			"nach [own?seiner|deiner] Wahl oben auf oder unter <.:owned,acc,f> Bibliothek<m:sg>",
			"au-dessus ou au-dessous de <.:owned,acc,f> bibliothèque, selon [own?son|votre] choix"},
		{"into <./ownersZone> library <N/ordinal> from the top",
			"an die <N:nom>e Stelle von oben in <.:owned,acc,f> Bibliothek<m:sg>",
			"dans <.:owned,acc,f> bibliothèque, en <N:nom,f> position à partir du dessus"},
	}},
	{"holdingZone", []phrase{
		{"graveyard[?s|]", "<m>Friedhof", "<m>cimetière"},
		{"hand", "<f>Hand", "<f>main"},
		{"library", "<f>Bibliothek", "<f>bibliothèque"},
	}},
	{"lendable", []phrase{{"<./fromGraveyard> in your graveyard", "<.> in deinem Friedhof", "<.> dans votre cimetière"}}},
	{"libraryEnd", []phrase{
		{"on the bottom of <./ownersZone> librar[#y|ies]", "unter <.:owned,acc,f> Bibliothek<m:sg>", "au-dessous de <.:owned,acc,f> bibliothèque"},
		{"on top of <./ownersZone> librar[#y|ies]", "oben auf <.:owned,acc,f> Bibliothek<m:sg>", "au-dessus de <.:owned,acc,f> bibliothèque"},
		{"back[? on top|]", "zurück<m:sg>", "à [#sa|leur] place"},
	}},
	{"libraryOwner", []phrase{
		{"each player's", "<article:der> ⟨jedes Spielers⟩", "<article:le> ⟨de chaque joueur⟩"},
		{"each opponent's", "<article:der> ⟨jedes Gegners⟩", "<article:le> ⟨de chaque adversaire⟩"},
	}},
	{"located", []phrase{
		{"<Card/card> [in?in|from] <Place/whereabouts>", "<Card> [in?in|aus] <Place:=Card><head:Card>", "<Card> [in?dans|depuis] <Place:=Card><head:Card>"},
	}},
	{"locatedAtRandom", []phrase{
		{"<Card/card> at random from <Place/whereabouts>", "<Card:+per Zufall bestimmt()> aus <Place:=Card><head:Card>", "<Card> au hasard depuis <Place:=Card><head:Card>"},
	}},
	{"ownersZone", []phrase{
		{"your", "<article:dein>", "<article:votre>"},
		{"[#its owner's|their owners'|their owner's]",
			"<article:der> ⟨[owner@seines Besitzers|ihres Besitzers|seines Besitzers|ihrer Besitzer]⟩",
			"<article:le> ⟨de [owner#son propriétaire|leurs propriétaires]⟩"},
		{"their", "<article:his>", "<article:son>"},
	}},
	{"possessor", []phrase{
		{"your", "<article:dein>", "<article:votre>"},
		{"their", "<article:his>", "<article:son>"},
		{"<./otherController:nom>'s", "<article:der> ⟨<.:gen>⟩", "<article:le> ⟨de <.:dat>⟩"},
		{"[#an opponent's|your opponents']", "<article:der> ⟨[owner#eines|jedes] Gegners⟩", "<article:le> ⟨de [owner#un|chaque] adversaire⟩"},
	}},
	{"riders", []phrase{
		{"tapped", "getappt", "engagé[@|e|s|es]"},
		{"tapped <./controlRider>", "getappt <.>", "engagé[@|e|s|es] <.>"},
		{"tapped and attacking", "getappt und angreifend", "engagé[@|e|s|es] et attaquant[@|e|s|es]"},
	}},
	{"topCards", []phrase{
		{"the top <N/several> cards of <Of/libraryOwner> library<pl>",
			"<f:pl,der,+oberst()><N:nom> Karten <Of:gen,f> Bibliothek",
			"<f:pl,le><N:nom> cartes du dessus de <Of:dat,f> bibliothèque"},
		{"the top card of <Of/libraryOwner> library", "<f:sg,der,+oberst()>Karte <Of:gen,f> Bibliothek", "<f:sg,le>carte du dessus de <Of:dat,f> bibliothèque"},
		{"that many cards from the top of <Of/libraryOwner> library<pl>",
			"<f:pl,+ebenso viel()>Karten oben von <Of:dat,f> Bibliothek",
			"autant de <f:pl>cartes du dessus de <Of:dat,f> bibliothèque"},
	}},
	{"underControl", []phrase{
		{"under [#its owner's|their owners'|their owner's] control",
			"unter der Kontrolle [@seines Besitzers|ihres Besitzers|seines Besitzers|ihrer Besitzer]",
			"sous le contrôle de [#son propriétaire|leurs propriétaires]"},
		{"under your control", "unter deiner Kontrolle", "sous votre contrôle"},
	}},
	{"whereabouts", []phrase{
		{"<Whose/possessor> <Zone/holdingZone>", "<Whose:owned,dat,=Zone> <Zone:nom>", "<Whose:owned,dat,=Zone> <Zone:nom>"},
		{"[#a graveyard|all graveyards]", "[#einem Friedhof|allen Friedhöfen]", "[#un cimetière|tous les cimetières]"},
	}},
	{"wholeZone", []phrase{
		{"<Of.Whose/possessor> graveyard", "<Of.Whose:pl,owned,acc,m> Friedhof<m:sg>", "<Of.Whose:pl,owned,acc,m> cimetière<m:sg>"},
		{"<Of.Whose/possessor> hand", "<f:pl,der>Karten auf <Of.Whose:pl,owned,dat,f> Hand", "<Of.Whose:pl,owned,acc,f> main<f:sg>"},
	}},
	{"whoseZone", []phrase{
		{"your", "deinen Friedhof", "votre cimetière"},
		{"an opponent's", "den Friedhof eines Gegners", "le cimetière d'un adversaire"},
	}},
}
