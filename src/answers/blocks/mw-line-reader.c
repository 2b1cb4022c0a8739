#include "answers/blocks/mw-line-reader.h"

#include "answers/blocks/mw-cell-tokens.h"
#include "answers/blocks/mw-directions.h"

#define LONGEST_OPEN_CELL 48
#define LONGEST_HEADING 5

struct MwLineReader
{
  MwPhrases *phrases;
  MwEventSink sink;
  GRegex *no_path; /* these two are the user's, or NULL */
  GRegex *ignored;

  MwCalled heading; /* what the latest one says, until other text comes */
  MwSays solver;    /* the latest to be named */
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

static gboolean
says (const MwLineReader *reader, MwSays any)
{
  return (reader->meaning.says & any) != 0;
}

static MwCalled
get_standing (MwSays words, MwCalled otherwise)
{
  if ((words & (MW_SAYS_PATH | MW_SAYS_SO_FAR)) == MW_SAYS_PATH)
    return MW_CALLED_PATH;
  return words & (MW_SAYS_SO_FAR | MW_SAYS_VISIT | MW_SAYS_LOOK) ? MW_CALLED_SEARCH : otherwise;
}

/* Begins the event of the moves from @first on, which the tokens from @lead on introduce. */
static MwEvent
introduce (MwLineReader *reader, MwEventType type, const MwToken *lead, const MwToken *first, MwSays *words)
{
  MwEvent event = { type, reader->number, .is_first = TRUE, .after_break = reader->after_break };

  *words = mw_phrases_read (reader->phrases, lead, first).says;
  event.called = get_standing (*words, reader->heading);
  for (const MwToken *token = lead; token < first; token++)
    {
      for (guint i = 0; token->type == MW_TOKEN_WORD && i < token->length; i++)
        event.wording = event.wording * 31 + (guchar) token->text[i];
      event.has_label |= event.wording != 0 && mw_token_is_sign (token, ":");
    }

  return event;
}

/* Cells */

/* The last of the cells that stand together with @first, with their number in *@count. */
static const MwToken *
find_last_cell (const MwToken *first, guint *count)
{
  const MwToken *last = first;

  *count = 1;
  for (const MwToken *token = first + 1; token->type != MW_TOKEN_END && !mw_token_is_sign (token, ":");
       token++)
    if (token->type == MW_TOKEN_CELL)
      {
        last = token;
        ++*count;
      }
    else if (token->type == MW_TOKEN_WORD && !mw_token_is (token, MW_FILLER_WORDS))
      break;
  return last;
}

static gboolean
begins_with_move (const MwToken *first, const MwToken *last)
{
  const MwToken *second = first + 1;

  while (second < last && second->type != MW_TOKEN_CELL)
    second++;
  return second <= last && mw_cells_are_near (first->numbers, second->numbers);
}

/* Decides what the cells from @first to @last are. Returns FALSE if they are only mentioned. */
static gboolean
find_role (const MwLineReader *reader, MwSays lead, const MwToken *first, const MwToken *last, guint count,
           MwRole *role)
{
  gboolean is_route = count > 2 && (says (reader, MW_SAYS_PATH) || begins_with_move (first, last));

  *role = MW_ROLE_STEP;
  if (lead & MW_SAYS_LOOK && !(lead & MW_SAYS_PATH))
    return FALSE;
  if (is_route)
    return TRUE;
  if (says (reader, MW_SAYS_BACK) && !(lead & MW_SAYS_PATH) && count <= 2)
    *role = MW_ROLE_BACK;
  else if (says (reader, MW_SAYS_REFUSAL | MW_SAYS_NO_PATH) && !says (reader, MW_SAYS_STANDING))
    return FALSE;
  else if (lead & MW_SAYS_START)
    return begins_with_move (first, last);
  else if (lead & MW_SAYS_ARRIVAL && count == 1)
    *role = MW_ROLE_ARRIVAL;
  else if (lead & MW_SAYS_LANDMARK)
    {
      /* It may end a list, as in "(4, 6) -> exit (4, 7)". */
      *role = MW_ROLE_ARRIVAL;
      return count == 1 && (!reader->after_break || says (reader, MW_SAYS_MOVE))
             && (says (reader, MW_SAYS_MOVE | MW_SAYS_ARRIVAL) || strstr (reader->text->str, "->") != NULL);
    }
  return TRUE;
}

/* Returns how many cells it has sent. With @has_beside, the directions on the line go with them. */
static guint
read_cells (MwLineReader *reader, guint n_cells, gboolean has_beside)
{
  const MwToken *lead = reader->begin;
  guint total = 0, seen = 0, count;

  for (const MwToken *first = lead; first < reader->end; first++)
    {
      if (first->type != MW_TOKEN_CELL)
        continue;

      const MwToken *last = find_last_cell (first, &count);
      MwSays words;
      MwEvent event = introduce (reader, MW_EVENT_CELL, lead, first, &words);
      MwRole role;

      seen += count;
      if (find_role (reader, words, first, last, count, &role))
        {
          MwEvent beside = { MW_EVENT_DIRECTION, reader->number, .move = { .is_beside_cell = TRUE } };

          if (count > 2 && event.called == MW_CALLED_NOTHING && says (reader, MW_SAYS_PATH))
            event.called = MW_CALLED_PATH;
          event.is_in_list = count > 1;
          for (const MwToken *token = lead; token <= last || (token < reader->end && seen == n_cells);
               token++)
            if (token->type == MW_TOKEN_CELL)
              {
                event.cell = (MwCellEvent){ { token->numbers[0], token->numbers[1], token->numbers[2] },
                                            token->count,
                                            token->is_labelled,
                                            role };
                send (reader, event);
                event.is_first = reader->after_break = FALSE;
                beside.move.follows_cell = TRUE;
              }
            else if (token->type == MW_TOKEN_DIRECTION && has_beside)
              token = mw_direction_send (token, &beside, &reader->sink);
          reader->heading = event.is_in_list ? event.called : reader->heading;
          total += count;
        }
      lead = (first = last) + 1;
    }
  return total;
}

/* Directions */

static gboolean
read_directions (MwLineReader *reader)
{
  MwDirectionList list = mw_direction_list_find (reader->begin);
  const MwToken *first = list.begin;
  guint n_before = 0, n_others = 0, n_letters = 0;

  if (list.n_moves == 0)
    return FALSE;
  while (first->type != MW_TOKEN_DIRECTION)
    first++;
  /* The words before a colon are a label. Any others make it a sentence. */
  for (const MwToken *token = reader->begin; token < reader->end; token++)
    if (token < first && mw_token_is_sign (token, ":"))
      {
        n_before += n_others;
        n_others = n_letters = 0;
      }
    else if (token->type == MW_TOKEN_WORD && !mw_token_is (token, MW_FILLER_WORDS " maze case"))
      {
        n_others++;
        n_letters += token->length == 1 && g_ascii_isupper (*token->text);
      }

  MwSays words;
  MwEvent event = introduce (reader, MW_EVENT_DIRECTION, reader->begin, first, &words);
  gboolean is_named = words & MW_SAYS_PATH
                          ? list.n_moves >= 3 || n_others == 0
                          : list.n_moves >= 3 && list.repeats && n_others == 0 && !(words & MW_SAYS_LOOK);
  gboolean is_legend = !list.repeats && (list.n_moves == 4 || list.n_moves == 8) && event.has_label;

  if (list.n_moves + list.n_rivals > 3 * n_others && n_others > 0 && (list.n_rivals > 1 || n_letters > 0))
    {
      send (reader, (MwEvent){ MW_EVENT_ERROR, .trouble = MW_TROUBLE_GARBLED });
      return TRUE;
    }
  if (!is_named
      && ((says (reader, MW_SAYS_LOOK | MW_SAYS_REFUSAL) && !says (reader, MW_SAYS_TURN))
          || (n_others > 0 && list.n_moves < 3 && !says (reader, MW_SAYS_MOVE))))
    return FALSE;
  if (is_legend || (!is_named && n_before + n_others > 0 && !says (reader, MW_SAYS_BACK)))
    event.called = MW_CALLED_ASIDE;
  event.is_in_list = list.n_moves >= 3;
  event.move.is_turn = list.n_moves == 1 && says (reader, MW_SAYS_TURN);
  mw_direction_list_send (&list, event, &reader->sink);
  reader->after_break = FALSE;
  return TRUE;
}

/* Words */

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

      MwClaimEvent length = { MW_CLAIM_LENGTH, (reader->meaning.firm_lengths >> index & 1) != 0,
                              token->type == MW_TOKEN_NUMBER ? token->numbers[0]
                                                             : g_ascii_strtod (token->text, NULL) };

      if (index == 0 && says (reader, MW_SAYS_MAZE_NUMBER))
        send (reader, (MwEvent){ MW_EVENT_HEADING, .heading = { token->numbers[0] } });
      else if (reader->end == reader->begin + 1 && length.value > 0)
        send (reader,
              (MwEvent){ MW_EVENT_CLAIM, .claim = { reader->awaits_length ? MW_CLAIM_LENGTH : MW_CLAIM_NUMBER,
                                                    reader->awaits_length, length.value } });
      else if (wants_lengths && (reader->meaning.lengths >> index & 1) != 0)
        {
          send (reader, (MwEvent){ MW_EVENT_CLAIM, .claim = length });
          token->type = MW_TOKEN_MEASURE;
        }
      index++;
    }
}

static void
read_solver (MwLineReader *reader)
{
  MwSays solver = reader->meaning.says & MW_SAYS_SOLVER;

  if (solver == 0 || solver == reader->solver)
    return;
  reader->solver = solver;
  send (reader, (MwEvent){ MW_EVENT_HEADING, .heading = { -1, .names_solver = TRUE } });
}

static void
read_claim (const MwLineReader *reader)
{
  gboolean denies = says (reader, MW_SAYS_NO_PATH | MW_SAYS_MAYBE_NO_PATH);
  MwClaimEvent claim = { denies ? MW_CLAIM_NO_PATH : MW_CLAIM_FOUND,
                         says (reader, denies ? MW_SAYS_NO_PATH : MW_SAYS_FOUND),
                         .is_plain = says (reader, MW_SAYS_PLAIN_NO_PATH) };

  if ((denies || says (reader, MW_SAYS_FOUND | MW_SAYS_MAYBE_FOUND)) && !says (reader, MW_SAYS_NOT_HERE))
    send (reader, (MwEvent){ MW_EVENT_CLAIM, .claim = claim });
}

/* A line without moves may head what follows, or say that the route backs up. */
static void
read_prose (MwLineReader *reader)
{
  gboolean ends_label = mw_token_is_sign (reader->end - 1, ":");
  guint n_words = 0, n_others = 0;

  for (const MwToken *token = reader->begin; token < reader->end; token++)
    if (token->type == MW_TOKEN_WORD)
      n_words++;
    else
      n_others += token->type != MW_TOKEN_SIGN || *token->text == '.';

  reader->after_break = TRUE;
  if (n_words == 0)
    return;
  reader->heading =
      ends_label || says (reader, MW_SAYS_FOUND) || (n_words <= LONGEST_HEADING && n_others == 0)
          ? get_standing (reader->meaning.says, MW_CALLED_NOTHING)
          : MW_CALLED_NOTHING;
  if (says (reader, MW_SAYS_NO_PATH))
    reader->heading = MW_CALLED_NOTHING;
  if (says (reader, MW_SAYS_BACK) && !ends_label && !says (reader, MW_SAYS_PATH)
      && reader->end[-1].type != MW_TOKEN_NUMBER)
    send (reader, (MwEvent){ MW_EVENT_CELL, .cell.role = MW_ROLE_BACK });
  else if (reader->heading != MW_CALLED_NOTHING && ends_label)
    send (reader, (MwEvent){ MW_EVENT_HEADING, .called = reader->heading, .heading = { -1 } });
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

void
mw_line_reader_read (MwLineReader *reader, const MwLine *line)
{
  if (reader->ignored != NULL && g_regex_match (reader->ignored, line->text, 0, NULL))
    return;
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
  reader->meaning = mw_phrases_read (reader->phrases, reader->begin, reader->end);
  gboolean has_own_phrase = reader->no_path != NULL && g_regex_match (reader->no_path, line->text, 0, NULL);
  if ((!has_own_phrase || says (reader, MW_SAYS_QUOTE | MW_SAYS_BUILD_ERROR)) && read_error (reader))
    return;
  skip_prompt (reader);
  read_solver (reader);
  if (has_own_phrase)
    reader->meaning.says =
        MW_SAYS_NO_PATH | MW_SAYS_PLAIN_NO_PATH | (reader->meaning.says & MW_SAYS_MAZE_NUMBER);

  /* Beside one move, a number is a running count. */
  read_numbers (reader, says (reader, MW_SAYS_ARRIVAL) || (n_cells != 1 && n_moves != 1));

  gboolean has_beside =
      n_moves <= n_cells + 1 && !says (reader, MW_SAYS_TURN | MW_SAYS_LOOK | MW_SAYS_BACK | MW_SAYS_REFUSAL);
  guint n_sent =
      n_cells > 0 ? read_cells (reader, n_cells, has_beside && (n_moves <= n_cells || n_cells > 2)) : 0;
  gboolean has_list = n_moves > 0 && (n_cells == 0 || (n_moves >= 3 && (n_sent == 0 || !has_beside)))
                      && !says (reader, MW_SAYS_NO_PATH) && read_directions (reader);

  read_claim (reader);
  reader->awaits_length = says (reader, MW_SAYS_LENGTH_FOLLOWS);
  if (n_sent == 0 && !has_list)
    read_prose (reader);
}
