/** One task, written alike in each language. All three must give the same number. */
export interface Task {
  readonly name: string;
  readonly spoke: string;
  readonly lua: string;
  readonly js: string;
}

export const TASKS: readonly Task[] = [
  {
    name: 'calls',
    spoke: `
class Main
	def static Fib(int n)
		if n<2
			return n
		return Main.Fib(n-1)+Main.Fib(n-2)
	def ()
		print(Main.Fib(27))`,
    lua: `
local function fib(n) if n<2 then return n end return fib(n-1)+fib(n-2) end
return fib(27)`,
    js: `
function fib(n) { if (n<2) return n; return fib(n-1)+fib(n-2); }
return fib(27);`,
  },
  {
    name: 'sieve',
    spoke: `
class Main
	def ()
		n=500000
		prime=[]
		i=0
		i<=n=>
			prime.add(true)
			i++
		count=0
		i=2
		i<=n=>
			if prime[i]
				count++
				j=i+i
				j<=n=>
					prime[j]=false
					j+=i
			i++
		print(count)`,
    lua: `
local n, prime, count = 500000, {}, 0
for i=1,n do prime[i]=true end
for i=2,n do
  if prime[i] then count=count+1 for j=i+i,n,i do prime[j]=false end end
end
return count`,
    js: `
const n=500000, prime=[]; let count=0;
for (let i=0;i<=n;i++) prime.push(true);
for (let i=2;i<=n;i++) if (prime[i]) { count++; for (let j=i+i;j<=n;j+=i) prime[j]=false; }
return count;`,
  },
  {
    name: 'objects',
    spoke: `
class Spot
	X=0
	Y=0
	def (x,y)
		X=x
		Y=y
	def plus(other)
		return create Spot((X+other.X)%1009,(Y+other.Y)%1013)
class Main
	def ()
		sum=create Spot(0,0)
		i=0
		i<150000=>
			sum=sum.plus(create Spot(i,3))
			i++
		print(sum.X+sum.Y)`,
    lua: `
local Spot={} Spot.__index=Spot
local function new(x,y) return setmetatable({x=x,y=y},Spot) end
function Spot:plus(other) return new((self.x+other.x)%1009,(self.y+other.y)%1013) end
local sum=new(0,0)
for i=0,149999 do sum=sum:plus(new(i,3)) end
return sum.x+sum.y`,
    js: `
class Spot {
  constructor(x,y) { this.x=x; this.y=y; }
  plus(other) { return new Spot((this.x+other.x)%1009,(this.y+other.y)%1013); }
}
let sum=new Spot(0,0);
for (let i=0;i<150000;i++) sum=sum.plus(new Spot(i,3));
return sum.x+sum.y;`,
  },
  {
    name: 'closures',
    spoke: `
class Main
	def static Counter(int count)
		return |(by)=>
			count+=by
			return count
	def ()
		total=0
		i=0
		i<100000=>
			next=Main.Counter(i)
			total=(total+next(1)+next(2)+next(3))%1000003
			i++
		print(total)`,
    lua: `
local function counter(count) return function(by) count=count+by return count end end
local total=0
for i=0,99999 do local next=counter(i) total=(total+next(1)+next(2)+next(3))%1000003 end
return total`,
    js: `
function counter(count) { return (by) => { count+=by; return count; }; }
let total=0;
for (let i=0;i<100000;i++) { const next=counter(i); total=(total+next(1)+next(2)+next(3))%1000003; }
return total;`,
  },
  {
    name: 'strings',
    spoke: `
class Main
	def ()
		total=0
		line=""
		i=0
		i<100000=>
			word="card "+i%100+";"
			if word=="card 7;"
				total++
			line+=word
			if line.length()>200
				total+=line.length()
				line=""
			i++
		print(total)`,
    lua: `
local total, line = 0, ""
for i=0,99999 do
  local word="card "..(i%100)..";"
  if word=="card 7;" then total=total+1 end
  line=line..word
  if #line>200 then total=total+#line line="" end
end
return total`,
    js: `
let total=0, line="";
for (let i=0;i<100000;i++) {
  const word="card "+i%100+";";
  if (word==="card 7;") total++;
  line+=word;
  if (line.length>200) { total+=line.length; line=""; }
}
return total;`,
  },
];

/** A program of about `lines` lines, all of which `Main` reaches, so that none escapes code generation. */
export function longProgram(lines: number): string {
  const count = Math.ceil(lines / 20);
  const classes = Array.from(
    { length: count },
    (_, n) => `class Part${n}
	Total=${n}
	Names=[]
	def add(points,name)
		if points>3 && name!="none"
			Total+=points*2-1
		else
			Names.add(name+" "+points)
		return Total
	def play(values)
		spot=create {X=6,Y=9.5}
		scale=|(value)=>
			return value*spot.X
		values=>|(value,index)
			switch (index%3)
				case 1:
					add(scale(value),"one")
		Total>100=>
			Total/=2
		return ${n + 1 < count ? `create Part${n + 1}().play(values)+` : ''}Names.length()
`,
  );
  return `${classes.join('')}class Main\n\tdef ()\n\t\tprint(create Part0().play([1,2,3]))\n`;
}
