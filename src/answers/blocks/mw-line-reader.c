#include "answers/blocks/mw-line-reader.h"

#include "answers/blocks/mw-cell-tokens.h"
#include "answers/blocks/mw-directions.h"
#include "answers/blocks/mw-match.h"
#include "answers/blocks/mw-moves.h"

#define LONGEST_OPEN_CELL 48
#define LONGEST_HEADING 5

/* So many numbers, or words of so few kinds, are a list and no sentence. */
#define LEAST_LIST 6
#define LONGEST_WORD 40
#define MOST_KINDS 4

struct MwLineReader
{
  MwPhrases *phrases;
  MwEventSink sink;
  GRegex *no_path; /* these two are the user's, or NULL */
  GRegex *ignored;

  MwCalled heading; /* what the latest one says, until other text comes */
  gboolean after_break;
  gboolean awaits_length;
  GString *text;
  gsize n_carried; /* the end of the last text, which is a cell that has not been closed */

  /* The line being read. */
  GArray *tokens;
  MwToken *begin;
  const MwToken *end;
  guint64 number;
  MwSense meaning;
};

MwLineReader *
mw_line_reader_new (MwPhrases *phrases, const MwAnswerOptions *options, MwEventSink sink)
{
  MwLineReader *reader = g_new (MwLineReader, 1);

  *reader = (MwLineReader){ phrases,
                            sink,
                            mw_phrases_compile ((const char *const *) options->no_path),
                            mw_phrases_compile ((const char *const *) options->ignored),
                            .text = g_string_new (NULL),
                            .tokens = g_array_new (FALSE, FALSE, sizeof (MwToken)) };
  return reader;
}

void
mw_line_reader_free (MwLineReader *reader)
{
  g_clear_pointer (&reader->no_path, g_regex_unref);
  g_clear_pointer (&reader->ignored, g_regex_unref);
  g_string_free (reader->text, TRUE);
  g_array_unref (reader->tokens);
  g_free (reader);
}

MwCalled
mw_line_reader_take_heading (MwLineReader *reader)
{
  MwCalled heading = reader->heading;

  reader->heading = MW_CALLED_NOTHING;
  reader->after_break = TRUE;
  return heading;
}

static void
send (const MwLineReader *reader, MwEvent event)
{
  event.line = reader->number;
  event.wording = event.type == MW_EVENT_CLAIM ? reader->meaning.wording : event.wording;
  reader->sink.take (&event, reader->sink.data);
}

static void
claim (const MwLineReader *reader, MwClaimType type, MwSureness sureness, double value)
{
  send (reader, (MwEvent){ MW_EVENT_CLAIM, .claim = { type, sureness, value } });
}

static gboolean
says (const MwLineReader *reader, MwSays any)
{
  return (reader->meaning.says & any) != 0;
}

static gboolean
read_error (const MwLineReader *reader)
{
  static const MwSays words[] = { [MW_TROUBLE_QUOTE] = MW_SAYS_QUOTE,
                                  [MW_TROUBLE_BUILD] = MW_SAYS_BUILD_ERROR,
                                  [MW_TROUBLE_INPUT] = MW_SAYS_INPUT_ERROR,
                                  [MW_TROUBLE_CRASH] = MW_SAYS_CRASH };

  for (MwTrouble trouble = 0; trouble < G_N_ELEMENTS (words); trouble++)
    if (says (reader, words[trouble]))
      {
        send (reader, (MwEvent){ MW_EVENT_ERROR, .trouble = trouble });
        return TRUE;
      }
  return FALSE;
}

/* Sends the number of a maze, or else the lengths. Those then count as words, and are no counts of moves. */
static void
read_numbers (MwLineReader *reader, gboolean wants_lengths)
{
  guint index = 0;

  for (MwToken *token = reader->begin; token < reader->end && index < 32; token++)
    {
      if (token->type != MW_TOKEN_NUMBER && token->type != MW_TOKEN_MEASURE)
        continue;

      double value = token->type == MW_TOKEN_NUMBER ? token->numbers[0] : g_ascii_strtod (token->text, NULL);
      gboolean is_alone = reader->end == reader->begin + 1 && value > 0;

      if (index == 0 && says (reader, MW_SAYS_MAZE_NUMBER))
        send (reader, (MwEvent){ MW_EVENT_HEADING, .maze = token->numbers[0] });
      else if (is_alone && reader->awaits_length)
        claim (reader, MW_CLAIM_LENGTH, MW_SURELY, value);
      else if (is_alone)
        claim (reader, MW_CLAIM_NUMBER, MW_PERHAPS, value);
      else if (wants_lengths && (reader->meaning.lengths >> index & 1) != 0)
        {
          claim (reader, MW_CLAIM_LENGTH, reader->meaning.sure_lengths >> index & 1 ? MW_SURELY : MW_PERHAPS,
                 value);
          token->type = MW_TOKEN_MEASURE;
        }
      index++;
    }
}

static void
read_claim (const MwLineReader *reader)
{
  if (says (reader, MW_SAYS_NOT_HERE))
    return;
  if (says (reader, MW_SAYS_NO_PATH))
    claim (reader, MW_CLAIM_NO_PATH, says (reader, MW_SAYS_PLAIN_NO_PATH) ? MW_SURELY : MW_LIKELY, 0);
  else if (says (reader, MW_SAYS_MAYBE_NO_PATH))
    claim (reader, MW_CLAIM_NO_PATH,
           reader->end == reader->begin + 1 && mw_token_is (reader->begin, "none") ? MW_HARDLY : MW_PERHAPS,
           0);
  else if (says (reader, MW_SAYS_FOUND | MW_SAYS_MAYBE_FOUND))
    claim (reader, MW_CLAIM_FOUND, says (reader, MW_SAYS_FOUND) ? MW_SURELY : MW_PERHAPS, 0);
}

/* "ddssddww", or more letters than any word has. */
static gboolean
is_packed_list (const MwToken *word)
{
  guint32 letters = 0;

  for (guint i = 0; i < word->length; i++)
    letters |= 1u << (guchar) word->text[i] % 32;
  return word->length > LONGEST_WORD
         || (word->length > LEAST_LIST + 1 && __builtin_popcount (letters) <= MOST_KINDS);
}

/* "[1, 2, 10, 13, 14, 15]" or "derecha derecha abajo derecha abajo abajo". */
static gboolean
is_unknown_list (const MwLineReader *reader)
{
  const MwToken *kinds[MOST_KINDS + 1];
  guint n_numbers = 0, n_words = 0, n_kinds = 0;

  for (const MwToken *token = reader->begin; token < reader->end && n_kinds <= MOST_KINDS; token++)
    {
      guint kind = 0;

      if (mw_token_is_sign (token, ":"))
        n_numbers = n_words = n_kinds = 0;
      n_numbers += token->type == MW_TOKEN_NUMBER;
      if (token->type != MW_TOKEN_WORD)
        continue;
      if (is_packed_list (token))
        return TRUE;
      while (kind < n_kinds && strncmp (kinds[kind]->text, token->text, token->length) != 0)
        kind++;
      kinds[kind] = token;
      n_kinds += kind == n_kinds;
      n_words++;
    }
  return n_kinds <= MOST_KINDS && MAX (n_numbers, n_words) >= LEAST_LIST;
}

/* A line without moves may head what follows, or say that the route backs up. */
static void
read_prose (MwLineReader *reader)
{
  gboolean ends_in_colon = mw_token_is_sign (reader->end - 1, ":");
  guint n_words = 0, n_others = 0;

  for (const MwToken *token = reader->begin; token < reader->end; token++)
    if (token->type == MW_TOKEN_WORD)
      n_words++;
    else
      n_others += token->type != MW_TOKEN_SIGN || *token->text == '.';
  reader->after_break = TRUE;
  if (is_unknown_list (reader))
    send (reader, (MwEvent){ MW_EVENT_OTHER, .trouble = MW_TROUBLE_LIST });
  if (n_words == 0)
    return;

  gboolean is_heading =
      ends_in_colon || says (reader, MW_SAYS_FOUND) || (n_words <= LONGEST_HEADING && n_others == 0);
  reader->heading = mw_says_get_called (
      is_heading && !says (reader, MW_SAYS_NO_PATH) ? reader->meaning.says : 0, MW_CALLED_NOTHING);
  if (says (reader, MW_SAYS_BACK) && !ends_in_colon && !says (reader, MW_SAYS_PATH)
      && reader->end[-1].type != MW_TOKEN_NUMBER)
    send (reader, (MwEvent){ MW_EVENT_CELL, .role = MW_ROLE_BACK });
  else if (reader->heading != MW_CALLED_NOTHING && ends_in_colon)
    send (reader, (MwEvent){ MW_EVENT_HEADING, .called = reader->heading, .maze = -1 });
  else
    send (reader, (MwEvent){ MW_EVENT_OTHER });
}

/* Pretty-printed JSON and wrapped text break a cell over lines, so an open bracket waits for the next. */
static const char *
join_to_carried (MwLineReader *reader, const MwLine *line)
{
  GString *text = reader->text;

  g_string_erase (text, 0, (gssize) (text->len - reader->n_carried));
  g_string_append_len (g_string_append_c (text, ' '), line->text, (gssize) line->length);
  reader->n_carried = 0;
  for (gsize n = 1; n <= MIN (text->len, LONGEST_OPEN_CELL); n++)
    {
      const char *tail = text->str + text->len - n;

      if (strchr ("()[]{}", *tail) == NULL)
        continue;
      if (strchr ("([{", *tail) != NULL && 1 + strspn (tail + 1, "0123456789,:\" rowclumnxy") == n)
        reader->n_carried = n;
      break;
    }
  return text->str;
}

/* What the user typed is not in the output, so the line goes on straight after a prompt. */
static void
skip_prompt (MwLineReader *reader)
{
  for (MwToken *token = reader->begin; token + 2 < reader->end && token->type != MW_TOKEN_CELL; token++)
    if (mw_token_is (token, "file name filename") && mw_token_is_sign (token + 1, ":?>"))
      {
        reader->begin = token + 2;
        reader->meaning = mw_phrases_read (reader->phrases, reader->begin, reader->end);
        return;
      }
}

gboolean
mw_line_reader_ignores (const MwLineReader *reader, const MwLine *line)
{
  return reader->ignored != NULL && g_regex_match (reader->ignored, line->text, 0, NULL);
}

void
mw_line_reader_read (MwLineReader *reader, const MwLine *line)
{
  mw_tokens_split (reader->tokens, join_to_carried (reader, line));

  guint n_cells = mw_tokens_join_cells (reader->tokens);
  reader->begin = (MwToken *) reader->tokens->data;
  reader->end = reader->begin + reader->tokens->len - 1;
  reader->number = line->number;
  if (reader->begin == reader->end
      || (reader->n_carried > 0 && reader->n_carried + 1 >= strlen (reader->begin->text)))
    {
      reader->after_break |= reader->n_carried == 0;
      return;
    }

  guint n_moves = mw_tokens_find_directions (reader->begin, n_cells > 0);
  /* The S and the E of a picture that we could not read are no directions. */
  gboolean is_row = n_moves < 3 && strpbrk (line->text, "#|") != NULL
                    && strpbrk (line->text, "0123456789") == NULL && mw_match_looks_like_row (line);

  reader->meaning = mw_phrases_read (reader->phrases, reader->begin, reader->end);
  gboolean has_own_phrase = reader->no_path != NULL && g_regex_match (reader->no_path, line->text, 0, NULL);
  if ((!has_own_phrase || says (reader, MW_SAYS_QUOTE | MW_SAYS_BUILD_ERROR)) && read_error (reader))
    return;
  skip_prompt (reader);
  if (has_own_phrase)
    reader->meaning.says =
        MW_SAYS_NO_PATH | MW_SAYS_PLAIN_NO_PATH | (reader->meaning.says & MW_SAYS_MAZE_NUMBER);

  /* Beside one move, a number is a running count. */
  read_numbers (reader, says (reader, MW_SAYS_FOUND | MW_SAYS_MAYBE_FOUND) || (n_cells != 1 && n_moves != 1));

  MwMovesLine moves = {
    reader->phrases,
    &reader->sink,
    reader->begin,
    reader->end,
    reader->meaning.says,
    { .line = line->number, .called = reader->heading, .after_break = reader->after_break }
  };
  gboolean has_moves =
      mw_moves_line_read (&moves, n_cells, is_row || says (reader, MW_SAYS_NO_PATH) ? 0 : n_moves);

  read_claim (reader);
  reader->awaits_length = says (reader, MW_SAYS_LENGTH_FOLLOWS);
  reader->after_break &= !has_moves;
  if (!has_moves)
    read_prose (reader);
}
