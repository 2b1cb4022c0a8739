#include "answers/blocks/mw-moves.h"

#include "answers/blocks/mw-directions.h"

/* Fewer directions than this on a line are single steps, and no list. */
#define LEAST_LIST 3

MwCalled
mw_says_get_called (MwSays says, MwCalled otherwise)
{
  return says & MW_SAYS_PATH ? MW_CALLED_PATH : says & MW_SAYS_SEARCH ? MW_CALLED_SEARCH : otherwise;
}

static gboolean
is_telling_word (const MwToken *token)
{
  return token->type == MW_TOKEN_WORD && !mw_token_is (token, MW_FILLER_WORDS);
}

static guint
hash_words (guint hash, const MwToken *begin, const MwToken *end)
{
  for (const MwToken *token = begin; token < end; token++)
    for (guint i = 0; is_telling_word (token) && i < token->length; i++)
      hash = hash * 31 + (guchar) token->text[i];
  return hash;
}

/* The event that begins the run from @first to @last, which the tokens from @lead on introduce. */
static MwEvent
introduce (MwMovesLine *line, MwEventType type, const MwToken *lead, const MwToken *first,
           const MwToken *last)
{
  MwEvent event = line->model;
  MwSays says = mw_phrases_read (line->phrases, lead, first).says;
  gboolean has_colon = FALSE;

  for (const MwToken *token = line->begin; token < line->end; token++)
    {
      event.has_words |= token->type == MW_TOKEN_WORD;
      has_colon |= token >= lead && token < first && mw_token_is_sign (token, ":=");
    }
  event.type = type;
  event.is_first = TRUE;
  /* The words before the first run count for the second too, as in "At (1, 2), from (1, 1)". */
  event.wording = hash_words (0, line->begin, first);
  if (event.wording == 0 && first == last)
    event.wording = hash_words (0, last + 1, line->end);
  /* "The mouse moves north" does not call that its moves. */
  if (!has_colon && first == last && !mw_token_is_packed (first))
    says &= ~MW_SAYS_PATH;
  event.called = mw_says_get_called (says, event.called);
  return event;
}

/* The last word between @begin and @end, or NULL. */
static const MwToken *
find_last_word (const MwToken *begin, const MwToken *end)
{
  while (end > begin && end[-1].type != MW_TOKEN_WORD)
    end--;
  return end > begin ? end - 1 : NULL;
}

/* Whether the words from @word on lead to a cell, and end as the @name before the first did: "Cell(1, 2)". */
static gboolean
is_name_again (const MwToken *word, const MwToken *name)
{
  const MwToken *cell = word;

  while (cell->type == MW_TOKEN_WORD || mw_token_is_sign (cell, ".$[{("))
    cell++;
  word = find_last_word (word, cell);
  return name != NULL && cell->type == MW_TOKEN_CELL && word->length == name->length
         && strncmp (word->text, name->text, name->length) == 0;
}

/* The last of the cells that stand together with @first, with their number in *@count. An arrow joins them
 * across words, as in "(4, 6) -> exit (4, 7)". */
static const MwToken *
find_last_cell (const MwToken *lead, const MwToken *first, guint *count)
{
  const MwToken *name = find_last_word (lead, first);
  const MwToken *last = first;
  gboolean has_arrow = FALSE;

  *count = 1;
  for (const MwToken *token = first + 1; token->type != MW_TOKEN_END && !mw_token_is_sign (token, ":");
       token++)
    if (token->type == MW_TOKEN_CELL)
      {
        last = token;
        has_arrow = FALSE;
        ++*count;
      }
    else if (is_telling_word (token) && !has_arrow && !is_name_again (token, name))
      break;
    else
      has_arrow |= mw_token_is_sign (token, ">→");
  return last;
}

static MwMoveRole
find_role (const MwMovesLine *line, const MwEvent *event, guint count)
{
  if (line->says & MW_SAYS_BACK && count <= 2 && event->called != MW_CALLED_PATH)
    return MW_ROLE_BACK;
  return line->says & MW_SAYS_MAYBE_FOUND && count == 1 ? MW_ROLE_ARRIVAL : MW_ROLE_STEP;
}

/* With @has_beside, the directions on the line go with its cells. */
static void
read_cells (MwMovesLine *line, guint n_cells, gboolean has_beside)
{
  const MwToken *lead = line->begin;
  guint n_seen = 0, count;

  for (const MwToken *first = lead; first < line->end; first++)
    {
      if (first->type != MW_TOKEN_CELL)
        continue;

      const MwToken *last = find_last_cell (lead, first, &count);
      MwEvent event = introduce (line, MW_EVENT_CELL, lead, first, last);
      MwEvent beside = { MW_EVENT_DIRECTION, event.line, .move = { .is_beside_cell = TRUE } };

      n_seen += count;
      event.is_in_list = count > 1;
      event.is_shortened = g_strstr_len (first->text, last->text - first->text, "...") != NULL;
      event.role = find_role (line, &event, count);
      if (count > 2 && event.called == MW_CALLED_NOTHING && line->says & MW_SAYS_PATH)
        event.called = MW_CALLED_PATH;
      for (const MwToken *token = lead; token <= last || (token < line->end && n_seen == n_cells); token++)
        if (token->type == MW_TOKEN_CELL)
          {
            event.cell = (MwCellEvent){ { token->numbers[0], token->numbers[1], token->numbers[2] },
                                        token->count,
                                        token->is_labelled };
            line->sink->take (&event, line->sink->data);
            event.is_first = FALSE;
            beside.move.follows_cell = TRUE;
          }
        else if (token->type == MW_TOKEN_DIRECTION && has_beside)
          token = mw_direction_send (token, &beside, line->sink);
      lead = (first = last) + 1;
    }
}

static gboolean
read_directions (MwMovesLine *line)
{
  MwDirectionList list = mw_direction_list_find (line->begin);
  const MwToken *first = list.begin, *last = list.end - 1;
  guint n_others = 0, n_letters = 0, n_lone = 0;

  if (list.n_moves == 0)
    return FALSE;
  while (first->type != MW_TOKEN_DIRECTION)
    first++;
  while (last->type != MW_TOKEN_DIRECTION)
    last--;
  /* The words before a colon are a label. Any others stand among the directions. */
  for (const MwToken *token = line->begin; token < line->end; token++)
    if (token < first && mw_token_is_sign (token, ":"))
      n_others = n_letters = 0;
    else if (is_telling_word (token))
      {
        n_others++;
        n_lone += token->length == 1;
        n_letters += token->length == 1 && g_ascii_isupper (*token->text);
      }

  MwEvent event = introduce (line, MW_EVENT_DIRECTION, line->begin, first, last);
  /* "Order: N, E, S, W" names each direction once, and so does "Up: 2, Down: 6, …". */
  gboolean is_legend = !list.repeats && (list.n_moves == 4 || list.n_moves == 8)
                       && (event.wording != 0 || mw_token_is_sign (first + 1, ":="));
  /* "S | p p p" is a row of some picture. */
  gboolean is_row = n_lone > list.n_moves + 1 && n_lone == n_others && n_letters == 0;
  gboolean is_garbled =
      list.n_moves + list.n_rivals > 3 * n_others && n_others > 0 && (list.n_rivals > 1 || n_letters > 0);

  if (is_garbled || is_row)
    line->sink->take (
        &(MwEvent){ MW_EVENT_ERROR, event.line, .trouble = is_row ? MW_TROUBLE_PICTURE : MW_TROUBLE_GARBLED },
        line->sink->data);
  if (is_garbled || is_row || is_legend)
    return is_garbled || is_row;
  event.is_in_list = list.n_moves >= LEAST_LIST;
  event.role = line->says & MW_SAYS_BACK && !event.is_in_list ? MW_ROLE_BACK : MW_ROLE_STEP;
  event.move.is_turn = list.n_moves == 1 && line->says & MW_SAYS_TURN;
  mw_direction_list_send (&list, event, line->sink);
  return TRUE;
}

gboolean
mw_moves_line_read (MwMovesLine *line, guint n_cells, guint n_moves)
{
  /* A direction for each cell describes the move to it or from it. More of them are a route of their own. */
  gboolean has_beside = n_cells > 0 && n_moves <= n_cells + (n_cells > 2)
                        && !(line->says & (MW_SAYS_TURN | MW_SAYS_BACK | MW_SAYS_BLOCKED))
                        && (n_cells > 2 || mw_direction_list_find (line->begin).n_moves < LEAST_LIST);
  gboolean has_own = n_cells == 0 ? n_moves > 0 : n_moves >= LEAST_LIST && !has_beside;

  read_cells (line, n_cells, has_beside);
  return (has_own && read_directions (line)) || n_cells > 0;
}
