import { sources, tutorial } from '@cards/spoke/games';

export const STARTER = `enum About
	Title="Pick a card"
	MinSeats=2
	MaxSeats=6

class Main
	def ()
		game=create CardGame(52,0)
		played=game.addPile("played")
		game.deck.shuffle()
		game.dealCards(3,CardState.FaceUpIfOwned)
		best=0
		winner=game.users[0]
		game.users=>|(user)
			card=askCard(user,"Play your highest card",user.cards,game)
			user.cards.remove(card)
			played.put(card,CardState.FaceUp)
			game.announce(user,"played",[card])
			if card.value>best
				best=card.value
				winner=user
		game.declareWinner(winner)
`;

const { sevens, ...others } = sources;

export const EXAMPLES = Object.fromEntries(
  Object.entries({ sevens, ...others, ...tutorial }).map(([name, text]) => [name, { text }]),
);
