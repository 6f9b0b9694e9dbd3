// Both lists are model-labelled. A change to either changes the racks that seeds deal.

const words = (text) => new Set(text.trim().split(/\s+/));

/** Abbreviations, names and strays that SCOWL's word files hold in lower case. They are not words of the game. */
export const dropped = words(`
  brr csc csch dkl hhd hmm shh ssh psst nth mys hes mes nus oms ens ems pis mas ins ifs dos bis xis ais uts els sri
  oui moi fer tho til yer quo moa ben mel kor lur kab ane avo eau pwn pwns ecu ops uni mic mics
  jew jews jewed jewing
`);

// Slurs and obscenities, with each ending that makes a word of them.
const STEMS = words(`
  abo anal anus arse arsehole ass asshole ballsy bastard bastardy bimbo bint bitch bitchy blowjob bollock bollix boner bonk boob
  bugger buggery bullshit chink clit clitoris cock coolie coon coitus crap crappy cretin cripple cum cunt dago damn darkie darky darkey
  dick dickhead dildo dipshit dong douche dyke erotic fag faggot faggy fagot fart fellatio fuck fuckhead gimp gippo goddam goddamn gook goy goyim
  gringo gyp gypsy gipsy harlot heinie homo honkie honky hooker horny hussy hymie incest jackass jap jerkoff jigaboo jism jissom jizz
  kaffir kafir kike kraut lesbo lez lezzie mick midget minge mong mongol mulatto nance nazi negress negro negroid nigga niggah niggard niggaz nigger nob nonce nookie nooky
  ofay orgasm orgy paki pecker pederast penis pikey pimp piss polack pom pommy pommie ponce poof poofter poontang poove porn porno prick pube pussy
  queer quim raghead randy rape rapist redskin retard sambo schlong scrotum semen shag shat sheeny shiksa shit shite shithead shitty shitload shitless
  skank slut slutty smegma sod sodomy sodomize sodomise sodomite spastic spaz spic spick spunk squaw tit titty tosser towelhead tranny turd twat
  cybersex pissoir sexpot shitwork sluttish whoredom whoreish poufter pouf gippy ginzo sheenie octoroon quadroon eskimo hebe
  vagina vulva wank wetback whitey whore whoreson whorish wog wop yid
`);
const INNOCENT = words(`
  assess cocker cockers cocked cocking bonkers booby boobies dicker dickers spices spiced spicing spicer spicers titer titers titter titters
  pricked pricking pricker prickers soder japes japed japing japer monger mongers mongo pomes
`);
const ENDING = /^(e?s|e?d|e?rs?|ing)$/;

/** Such a word counts if a player types it, but is never set, hinted at, given a blank or shown as missed. */
export function isUnlisted(word) {
  if (STEMS.has(word)) return true;
  if (INNOCENT.has(word)) return false;
  return [...STEMS].some((stem) => {
    if (stem.endsWith('y') && word.replace(/i(es|ed|er|est|ly)$/, 'y') === stem) return true;
    if (stem.endsWith('e') && word.replace(/(ing)$/, 'e') === stem) return true;
    return [stem, stem + stem.at(-1)].some(
      (root) => word.startsWith(root) && ENDING.test(word.slice(root.length)),
    );
  });
}
