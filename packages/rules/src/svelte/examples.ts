const SHOP = String.raw`{
  "conditions": {
    "IsMember": "this.customer?.tier == 'gold'"
  },
  "rules": [
    {
      "name": "Add up",
      "priority": 100,
      "if": "this.items.Any()",
      "then": ["this.total = this.items.Sum(i => i.price * i.qty)"],
      "haltAfterElse": true
    },
    {
      "name": "Free shipping",
      "priority": 50,
      "if": "this.total >= 50",
      "then": ["this.shipping = 0"],
      "else": ["this.shipping = 4.95"]
    },
    {
      "name": "Members save 10%",
      "if": "IsMember && this.total > 40",
      "then": ["this.total = Math.Round(this.total * 0.9, 2)"]
    },
    {
      "name": "Gift with bulk",
      "if": "this.items.Any(i => i.qty >= 5)",
      "then": ["this.notes.Add('Add a tea strainer')"]
    },
    {
      "name": "Spring voucher",
      "if": "Regex.IsMatch(this.voucher, '^SPRING[0-9]+$') && DateTime.Parse(this.placed).Month <= 5",
      "then": ["this.total -= 5"]
    }
  ]
}
`;

const ORDER = `{
  "customer": { "tier": "gold" },
  "placed": "2026-06-02",
  "voucher": "SPRING26",
  "items": [
    { "sku": "tea", "price": 7.1, "qty": 3 },
    { "sku": "pot", "price": 32.9, "qty": 1 }
  ],
  "notes": []
}
`;

const RATES = `name,if country,if weight,then shipping
Letter,"DE, AT",<= 0.5,1.95
Parcel,"DE, AT",> 0.5,5.49
Neighbours,"FR, NL",0..10,= 8 + this.weight * 0.7
Elsewhere,,,24.90
`;

export const EXAMPLES = {
  'A shop': { text: SHOP, facts: ORDER },
  'A table of rates': { text: RATES, facts: '{\n  "country": "FR",\n  "weight": 3\n}\n' },
};

export const STARTER = {
  text: '[\n  { "name": "Sale", "if": "this.total > 100", "then": ["this.total *= 0.9"] }\n]\n',
  facts: '{ "total": 500 }\n',
};

/** Before drafts had names, each example had one under its number. */
export const FORMER_KEYS = Object.fromEntries(
  Object.keys(EXAMPLES).flatMap((name, at) => [
    [`rules-${at}`, [name, 'text'] as const],
    [`facts-${at}`, [name, 'facts'] as const],
  ]),
);
