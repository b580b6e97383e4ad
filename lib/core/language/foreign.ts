import { FUNCTION_WORDS } from './function-words';
import { wordSet } from './phrases';

/** Frequent words of languages in the Latin script that English does not share. */
const SMALL_WORDS =
  wordSet(`der die das und ich nicht ein eine einen mit für von zu im auf ist möchte damit kann können
  soll als wenn werden den dem beim bitte le la les des une un et je pour que qui dans est avec du de pas sur au afin
  veux tant el los las una para por con como quiero del se al en y puede debe il di che voglio della nel gli non um
  uma não quero eu da na em dos ao het een van ik wil zodat voor niet och att jag som vill för på är og jeg ikke jako
  chcę aby się nie že bir için olarak ve istiyorum saya untuk yang dan ingin että haluan ja`);

/** The words that short titles, which have no small words, are made of. Each counts twice. */
const TITLE_WORDS =
  wordSet(`ajoute ajouter permettre corrige corriger afficher supprimer utilisateur utilisateurs
  erreur agregar añadir arregla arreglar permitir crear mostrar corregir usuario usuarios adicionar criar corrigir
  aggiungere permettere correggere utente utenti einbauen erstellen anzeigen beheben hinzufügen entfernen benutzer
  nutzer passwort fehler funktion toevoegen gebruiker gebruikers kunnen dodaj napraw tambahkan pengguna ekle`);

const ALSO_FOREIGN = wordSet('a an as in no me so do am was will her also on i to');

function foreignWeight(word: string): number {
  if (TITLE_WORDS.has(word)) return 2;
  if (word.charCodeAt(0) > 0x24f) return Math.ceil(word.length / 4);
  return Number(SMALL_WORDS.has(word) || /[\xdf-\xe8\xea-\u024f]/.test(word));
}

/** Whether words in lower case are in another language than English. `isKnown` adds the caller's English words. */
export function isForeign(words: readonly string[], isKnown: (word: string) => boolean): boolean {
  const foreign = words.reduce((sum, word) => sum + foreignWeight(word), 0);
  // One small word proves nothing: "non-empty", "en dash".
  const isSlight = foreign === 0 || (foreign === 1 && words.some((word) => SMALL_WORDS.has(word)));
  if (isSlight || foreign < words.length / 8) return false;
  const english = words.filter(
    (word) => !ALSO_FOREIGN.has(word) && (FUNCTION_WORDS.has(word) || isKnown(word)),
  );
  return foreign > english.length;
}
