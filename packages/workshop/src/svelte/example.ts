export const EXAMPLE = `Name,Count,Cost,Type,Icon,Text,Points
Lantern,6,1,Gear,flame,Gain 1 [coin].,
Night Watch,4,2,Person,eye,Look at the top two cards of the deck. Keep one.,1
Smuggler,3,3,Person,mask,"Take a card from the discards.
Each other player draws a card.",2
Old Mill,3,5,Place,house,"At the start of your turn, gain 2 [coin].",3
High Tide,2,4,Event,drop,Every player passes a card to the left.,
`;

export const EMPTY = 'Name,Count,Cost,Type,Icon,Text\nMy first card,1,,,,\n';
