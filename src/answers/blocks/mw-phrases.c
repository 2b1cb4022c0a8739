#include "answers/blocks/mw-phrases.h"

#include <string.h>

/* Nobody says what they have found in more than this, and it keeps matching quick. */
#define LONGEST_OUTLINE 400
#define MAX_REMEMBERED 4096

#define TWO_WORDS "( \\w+){0,2}" /* at most */
#define THREE_WORDS "( \\w+){0,3}"
#define BETTER "(better|shorter|longer|faster|quicker|cheaper)"
#define WAY "(paths?|routes?|solutions?)"
#define GOAL "(exit|goal|end|finish|target|destination|cheese|treasure|way out)"
/* What may follow "no path" in that sense. "No diagonal path segments" is about something else. */
#define SEQUEL                                                                                               \
  "(found|exist|possible|available|is|was|has|c[ao]\\w+|from|to|through|between|in|for|out|at|after|lead|"   \
  "that|with|this|here)"
#define NOTHING "(no|false|none|null|nil|-#|inf|infinity|fail|failed|failure)( ,)*$"
#define NOT "(not|cannot|cant|couldnt|didnt|doesnt|dont|isnt|wasnt|never|unable to|fail(ed|s)? to)"

static const struct
{
  MwSays says;
  const char *pattern;
} table[] = {
  { MW_SAYS_QUOTE,
    "\\b(printf?|fprintf|println|puts|cout|raise|throw|return)\\b.*\"|: # :.*\\b(warning|note) :"
    "|^# \\| [a-z]{3}|^file \".*line #" },
  { MW_SAYS_QUOTE, "\\b(cls|clear|pause|color|title|chcp) : (command )?not found" },
  { MW_SAYS_BUILD_ERROR,
    ": # :( # :)? (fatal )?error\\b|compilation (terminated|failed)|undefined reference" },
  { MW_SAYS_BUILD_ERROR, "\\b(syntax|indentation|tab)error|find or load main" },
  { MW_SAYS_BUILD_ERROR, "command not found|sh : .*not found$|^make\\b.*error" },
  { MW_SAYS_INPUT_ERROR, "no such file|file ?not ?found|^usage\\b|invalid (maze|input|file)" },
  { MW_SAYS_INPUT_ERROR,
    "\\b(file|txt|dat|csv|input)\\b[^:?,]* (" NOT "( be)? (found|exist|open|read)|missing)" },
  { MW_SAYS_INPUT_ERROR, "\\b(" NOT "|error) (open|read|load)|find (the )?(file|path specified)" },
  { MW_SAYS_INPUT_ERROR, NOT " (exist|found) :.*\\b(txt|dat|csv)\\b" },
  { MW_SAYS_INPUT_ERROR, "no (file )?path (was )?(given|specified|provided)" },
  { MW_SAYS_INPUT_ERROR, "\\bno (start|" GOAL ")\\b.* in (the )?(file|input)" },
  { MW_SAYS_CRASH,
    "segmentation fault|core dumped|^traceback|exception in thread|unhandled exception|bus error"
    "|terminate called|stack ?(overflow|smashing)|addresssanitizer|panicked at|double free"
    "|floating point exception|^(abort|aborted|killed|panic)\\b|assertion.*failed"
    "|^(\\w+(error|exception)|exception|keyboardinterrupt)( :|$)|exit code -?#$" },

  { MW_SAYS_NO_PATH,
    "\\bno(?! (more|other|further|second|alternat\\w+|extra|additional|" BETTER "))"
    "( (?!(in|on|along|with)\\b)\\w+){0,2} (" WAY "|way|exit|escape)\\b(?! (?!" SEQUEL ")[a-z])" },
  { MW_SAYS_NO_PATH, "\\b(unsolve?able|insoluble|unreachable|impossible|impassable|nopath)\\b" },
  { MW_SAYS_NO_PATH, "\\b" NOT THREE_WORDS " (solv\\w+|reach\\w*|escap\\w*|connected|get (out|to|through)"
                     "|(a|any)( \\w+)? (" WAY "|way))\\b(?! @)" },
  { MW_SAYS_NO_PATH, "\\b" NOT TWO_WORDS " find" THREE_WORDS " (" WAY "|" GOAL "|way)\\b" },
  { MW_SAYS_NO_PATH,
    "(^|: |\\b(" WAY "|" GOAL "|way)\\b[^:,]* )" NOT TWO_WORDS " (found|exists?|possible|available)\\b" },
  { MW_SAYS_NO_PATH, "\\b(" WAY "|found|solved|solvable|exists?|reachable|reached|success)"
                     "( [:?\"])+ (false|no|none|null|nil)\\b" },
  { MW_SAYS_NO_PATH, "\\b" WAY "( found)? : (0|-#|> a)$|\\b" WAY " is empty|(path|route) length : 0$" },
  { MW_SAYS_NO_PATH,
    "get there|walled off|(^|found )0 " WAY "|all " WAY " (are )?blocked|without (finding|reaching)" },
  { MW_SAYS_NO_PATH, "\\bno " GOAL "( is| was)? (reachable|found|reached)|^search failed\\b" },
  { MW_SAYS_PLAIN_NO_PATH,
    "(^|[:,] )((there is|(the |this )?maze has) )?no (valid |possible )?(" WAY "|way out|exit|escape)"
    "( (in|for|to|from|through) (the |this )?(maze|start|" GOAL "))*"
    "( (was |is )?(found|exists|possible))?( ,)*$" },
  { MW_SAYS_PLAIN_NO_PATH,
    "(^|[:,] )(the |this )?(maze |" GOAL " |" WAY " )?(is )?"
    "(unsolvable|unreachable|impossible|not (found|solvable|reachable)|cannot be (solved|reached))( ,)*$" },
  { MW_SAYS_PLAIN_NO_PATH, "(^| )(" WAY "|found|solved|solvable|exists) : (false|no|none|null)$"
                           "|(path|route) length : 0$" },
  { MW_SAYS_NO_PATH,
    "(result|answer|output|status|directions|moves|length|distance|cost|steps)\\b[^,]* (:|is) " NOTHING },
  { MW_SAYS_MAYBE_NO_PATH,
    "^" NOTHING "|\\b(trapped|stuck|g[ai]ve >|giving >|is blocked)( ,)*$|" NOT " reach @" },
  { MW_SAYS_MAYBE_NO_PATH, "^(?!par|prev)\\w+( \\w+)?( : " NOTHING "| failed( ,)*$)|^(solved|found) : 0$" },
  { MW_SAYS_MAYBE_NO_PATH, "(arrived back at|returned to)( the)? (start|entrance)" },
  { MW_SAYS_FOUND, "\\b" WAY TWO_WORDS " (found|exists)\\b|\\b(found|there is)" TWO_WORDS " " WAY "\\b"
                   "|\\b(maze|is|been|was) (solved|solvable)\\b(?! in #)|^solved( ,)*$" },
  { MW_SAYS_MAYBE_FOUND, "\\b" GOAL TWO_WORDS " (found|reached)\\b" },
  { MW_SAYS_MAYBE_FOUND, "\\b(found|reached|arrived at)" TWO_WORDS " " GOAL },
  { MW_SAYS_MAYBE_FOUND, "\\bescaped\\b|made it|^(\\w+ : )?(yes|true|success|found|found it)( ,)*$" },
  { MW_SAYS_NOT_HERE, "this (way|direction|cell|branch)|(?<!there from )\\b(here|yet)\\b" },
  { MW_SAYS_NOT_HERE, ", (go\\w* back|back\\w*|try\\w*)\\b|dead end ,|from @( ,)*$|(path|way) (to the )?>" },
  { MW_SAYS_NOT_HERE, "[#0] (mazes|solved|unsolv\\w+|with)\\b" },
  { MW_SAYS_NOT_HERE, "(mazes|unsolvable|unreachable( cells)?|no (path|solution)) : ([#0]|false)$" },
  { MW_SAYS_NOT_HERE,
    "^(cells|nodes|squares|tiles|rooms)\\b[^:,]* : [#0]$|\\b" NOT "[^:,]* (" BETTER "|another)\\b" },
  { MW_SAYS_MAZE_NUMBER,
    "^((solving|solution|for|the|test|\") )*(maze|case)( (number|no|[:,\"]))* [#0](?! (x|by|#))" },

  { MW_SAYS_PATH, "(?<!current |partial |visited |explored |possible |available |legal |next )\\b(" WAY
                  "|solved|moves|directions|steps|answer|result)\\b(?! so far)" },
  { MW_SAYS_SEARCH, "\\b(visit|explor|expan|push|dequeu|current|partial|so far|distances)" },
  { MW_SAYS_BACK, "\\b(pop|pops|popped|popping|undo\\w*|unmark\\w*|back|backs|backing|backtrack\\w*|dead "
                  "?end|retreat\\w*)\\b" },
  { MW_SAYS_BLOCKED, "\\b(" NOT "|blocked|walls?)\\b" },
  { MW_SAYS_TURN, "\\b(turn\\w*|fac(e|es|ing))\\b" },
  { MW_SAYS_LENGTH_FOLLOWS, "\\b(length|distance|number of (moves|steps))\\b[^,#:]*( :)?$" },
};

/* Beside the table, these pick out parts of an outline. */
enum
{
  SUPPOSITION,
  LENGTH,
  OTHER_COUNT,
  OF_ROUTE,
  SURE_LENGTH,
  N_PARTS
};

static const char *const parts[] = {
  [SUPPOSITION] = "\\b(if|whether)\\b[^:?,]*|(?<=^|[:,] )[^:?,]*\\?(?! (no|false)\\b)",
  /* The match ends with the number. */
  [LENGTH] = ("\\b(\\w*leng(th|ht)|len|dist|distance|moves|steps|hops|cost|(path|solution)( ,)? "
              "(size|depth)|shortest path is"
              "|(cells|nodes|squares|tiles) (in|on)( the)? path)"
              "( (?!step\\b|maze #)([\\w@]+|# x #)){0,8}( [:\"])* #(?! [#0>]| : [>#]| x #)"
              "|\\blength( [:\"])+ (0|-#)(?! [#0>])"
              "|#(?= (moves|steps|(cells|nodes|squares|tiles|positions) (long|away|in the path))\\b(?! >))"
              "|\\b" WAY "[^,#]* #(?= (cells|nodes|squares|tiles|positions)\\b)"
              "|(^(answer|result|total)|\\b(path|route)) : #$"),
  /* These make it a count of something else, unless it is said to be of the route. Then it is in doubt. */
  [OTHER_COUNT] =
      ("visit|explor|expan|search "
       "(steps|cost|moves)|queue|stack|\\bmax|limit|manhattan|euclid|heuristic|estimat"
       "|current|so far|\\btime|# (ms|sec)|iteration|backtrack(s|ed|ing) "
       "(steps|moves|:)|(maze|row|column|line|side)s? (of )?(length|size)|(move|step|cell|edge) cost"),
  [OF_ROUTE] =
      "\\b(path|route|solution)s? (length|len|cost|distance|size)|(length|cost|distance) of( \\w+){0,3} " WAY
      "|shortest (\\w+ )?(length|distance)",
  [SURE_LENGTH] = "length|distance|^(?!.*\\b(in|after) #|.*cost).*\\b" WAY,
};

struct MwPhrases
{
  GRegex *table[G_N_ELEMENTS (table)];
  GRegex *parts[N_PARTS];
  GString *outline;
  GHashTable *meanings; /* of the outlines that have been seen: a program has few, and prints them often */
};

MwPhrases *
mw_phrases_new (void)
{
  MwPhrases *phrases = g_new (MwPhrases, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    phrases->table[i] = g_regex_new (table[i].pattern, G_REGEX_RAW, 0, NULL);
  for (gsize i = 0; i < N_PARTS; i++)
    phrases->parts[i] = g_regex_new (parts[i], G_REGEX_RAW, 0, NULL);
  phrases->outline = g_string_new (NULL);
  phrases->meanings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return phrases;
}

void
mw_phrases_free (MwPhrases *phrases)
{
  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    g_regex_unref (phrases->table[i]);
  for (gsize i = 0; i < N_PARTS; i++)
    g_regex_unref (phrases->parts[i]);
  g_string_free (phrases->outline, TRUE);
  g_hash_table_unref (phrases->meanings);
  g_free (phrases);
}

/* What stands for @token, other than a word; NULL for what is left out. */
static const char *
get_symbol (const MwToken *token)
{
  if (token->type == MW_TOKEN_CELL || token->type == MW_TOKEN_DIRECTION)
    return token->type == MW_TOKEN_CELL ? "@" : ">";
  if (token->type != MW_TOKEN_SIGN)
    return token->numbers[0] < 0                                      ? "-#"
           : token->numbers[0] == 0 && token->type == MW_TOKEN_NUMBER ? "0"
                                                                      : "#";
  if (*token->text == '[' && mw_token_is_sign (token + 1, "]"))
    return "none";
  /* A row of dots leads from a label to its value. */
  if (*token->text == '.' && (token->text[1] == '.' || token->text[-1] == '.'))
    return token->text[1] == '.' ? NULL : ":";
  if (mw_token_is_sign (token, ":="))
    return mw_token_is_sign (token + 1, "=>") ? NULL : ":";
  return mw_token_is_sign (token, ",.;!…") ? ","
         : mw_token_is_sign (token, "\"'") ? "\""
         : *token->text == '?'             ? "?"
         : *token->text == '|'             ? "|"
                                           : NULL;
}

static void
write_outline (GString *outline, const MwToken *begin, const MwToken *end)
{
  gsize after_moves = 0; /* the end of the last `@` or `>`, while only signs have followed it */

  g_string_truncate (outline, 0);
  for (const MwToken *token = begin; token < end && outline->len < LONGEST_OUTLINE; token++)
    {
      const char *symbol = token->type == MW_TOKEN_WORD ? "" : get_symbol (token);

      if (symbol == NULL
          || (outline->len == 0 && token->type == MW_TOKEN_SIGN && strchr (",:", *symbol) != NULL))
        continue;
      /* A list, however long, is one symbol. */
      if (after_moves > 0 && (*symbol == '@' || *symbol == '>'))
        {
          g_string_truncate (outline, after_moves);
          continue;
        }
      g_string_append (outline->len > 0 ? g_string_append_c (outline, ' ') : outline, symbol);
      for (guint i = 0; token->type == MW_TOKEN_WORD && i < MIN (token->length, LONGEST_OUTLINE); i++)
        if (g_ascii_isalpha (token->text[i]))
          g_string_append_c (outline, g_ascii_tolower (token->text[i]));
      if (*symbol == '@' || *symbol == '>')
        after_moves = outline->len;
      else if (token->type != MW_TOKEN_SIGN || *symbol == ':')
        after_moves = 0;
    }
}

static void
find_lengths (const MwPhrases *phrases, const char *outline, MwSense *meaning)
{
  g_autoptr (GMatchInfo) match = NULL;
  int end;

  for (g_regex_match (phrases->parts[LENGTH], outline, 0, &match);
       g_match_info_matches (match) && g_match_info_fetch_pos (match, 0, NULL, &end);
       g_match_info_next (match, NULL))
    {
      const char *begin = outline;
      guint index = 0;

      for (const char *at = outline; at < outline + end - 1; at++)
        {
          index += *at == '#' || *at == '0';
          begin = strchr (",#0|", *at) != NULL && !g_str_has_prefix (at, ", size") ? at + 1 : begin;
        }

      /* Words after the number are its own, unless they label the next one. */
      gsize rest = strcspn (outline + end, ",|:#0");
      g_autofree char *clause =
          g_strndup (begin, outline + end - begin + (strchr (",|", outline[end + rest]) != NULL ? rest : 0));
      gboolean is_other = g_regex_match (phrases->parts[OTHER_COUNT], clause, 0, NULL);
      if (index < 32 && (!is_other || g_regex_match (phrases->parts[OF_ROUTE], clause, 0, NULL)))
        {
          meaning->lengths |= 1u << index;
          meaning->sure_lengths |=
              (guint32) (!is_other && g_regex_match (phrases->parts[SURE_LENGTH], clause, 0, NULL)) << index;
        }
    }
}

MwSense
mw_phrases_read (MwPhrases *phrases, const MwToken *begin, const MwToken *end)
{
  write_outline (phrases->outline, begin, end);

  const char *outline = phrases->outline->str;
  const MwSense *known = g_hash_table_lookup (phrases->meanings, outline);
  if (known != NULL)
    return *known;

  /* A count that runs from 0 is all in one wording. */
  g_autofree char *wording = g_strdelimit (g_strdup (outline), "0", '#');
  MwSense meaning = { .wording = g_str_hash (wording) };
  g_autofree char *asserted =
      g_regex_replace_literal (phrases->parts[SUPPOSITION], outline, -1, 0, "", 0, NULL);

  g_strstrip (asserted);
  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    if (g_regex_match (phrases->table[i], table[i].says <= MW_SAYS_CRASH ? outline : asserted, 0, NULL))
      meaning.says |= table[i].says;
  find_lengths (phrases, outline, &meaning);

  if (g_hash_table_size (phrases->meanings) == MAX_REMEMBERED)
    g_hash_table_remove_all (phrases->meanings);
  g_hash_table_insert (phrases->meanings, g_strdup (outline), g_memdup2 (&meaning, sizeof meaning));
  return meaning;
}

GRegex *
mw_phrases_compile (const char *const *texts)
{
  g_autoptr (GString) pattern = g_string_new (NULL);

  for (; texts != NULL && *texts != NULL; texts++)
    {
      g_auto (GStrv) words = g_regex_split_simple ("\\W+", *texts, 0, 0);
      g_autofree char *whole = g_regex_escape_string (*texts, -1);

      if (g_regex_match_simple ("\\pL", *texts, 0, 0))
        {
          g_autofree char *joined = g_strjoinv ("\\W*", words + (**words == '\0'));

          g_string_append_printf (pattern, "|%s%s", g_ascii_isalpha (*joined) ? "\\b" : "", joined);
        }
      else if (**texts != '\0')
        g_string_append_printf (pattern, "|^\\s*%s$", whole);
    }
  return pattern->len > 0 ? g_regex_new (pattern->str + 1, G_REGEX_CASELESS, 0, NULL) : NULL;
}
