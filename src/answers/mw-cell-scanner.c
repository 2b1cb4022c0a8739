#include "answers/mw-cell-scanner.h"

#define NOT_A_CELL 100

static MwListedCell *
get_last (GArray *cells)
{
  return cells->len > 0 ? &g_array_index (cells, MwListedCell, cells->len - 1) : NULL;
}

static void
restart (MwCellScanner *scanner, gboolean is_open)
{
  *scanner = (MwCellScanner){ .is_open = is_open,
                              .cell.onward = MW_N_DIRECTIONS,
                              .named = scanner->named,
                              .has_step_column = scanner->has_step_column };
}

static void
emit (MwCellScanner *scanner, GArray *cells, gboolean follows_cell)
{
  MwListedCell *last = get_last (cells);

  /* "Start: (0, 0) -> (0, 1)" is a list after all, and "from (0, 0) to (0, 1)" a move. */
  if (last != NULL && last->named != MW_NAMED_STEP && follows_cell)
    last->named = MW_NAMED_STEP;
  else if (last != NULL && last->named == MW_NAMED_START && scanner->named == MW_NAMED_STEP
           && cells->len == 1)
    {
      if (mw_direction_of (scanner->cell.numbers[0] - last->numbers[0],
                           scanner->cell.numbers[1] - last->numbers[1])
          != MW_N_DIRECTIONS)
        last->named = MW_NAMED_STEP;
      else
        scanner->named = MW_NAMED_OTHER;
    }
  scanner->cell.named = scanner->named;
  g_array_append_val (cells, scanner->cell);
  scanner->named = MW_NAMED_STEP;
  restart (scanner, FALSE);
}

/* A third number is a direction, counted clockwise from north as the textbooks do. */
static void
add_number (MwCellScanner *scanner, gint64 value)
{
  if (scanner->count < 2)
    scanner->cell.numbers[scanner->count] = value;
  else if (value >= 0 && value < MW_N_DIRECTIONS)
    scanner->cell.onward = value;
  scanner->count++;
}

static gint64
get_signed (const MwLine *line, const MwToken *number)
{
  const char *at = number->text;

  return at > line->text && at[-1] == '-' && (at - 1 == line->text || strchr (" ,([{=", at[-2]) != NULL)
             ? -number->value
             : number->value;
}

static void
note_word (MwCellScanner *scanner, const MwToken *word)
{
  MwToken next = mw_token_next (word);

  if (mw_token_is (word, "s g") && mw_token_is (&next, "at"))
    scanner->named = mw_token_is (word, "s") ? MW_NAMED_START : MW_NAMED_OTHER;
  else if (mw_token_is (word, "reached arrived found"))
    scanner->named = MW_NAMED_ARRIVAL;
  else if (mw_token_is (word, "start starting starts entrance entry source from")
           && scanner->named != MW_NAMED_ARRIVAL)
    scanner->named = MW_NAMED_START;
  else if (mw_token_is (word, "goal exit end finish target destination size dimensions")
           && scanner->named != MW_NAMED_ARRIVAL)
    scanner->named = MW_NAMED_OTHER;
  else if (mw_token_is (word, "path route solution"))
    scanner->named = MW_NAMED_STEP;
}

/* Takes a label and its number, if that is what @token begins, and returns whether it did. */
static gboolean
take_labelled (MwCellScanner *scanner, const MwLine *line, MwToken *token)
{
  int index = mw_token_is (token, "r row i x") ? 0 : mw_token_is (token, "c col column j y") ? 1 : -1;
  MwToken number = mw_token_next (token);

  while (mw_token_is_sign (&number, "=:\"'-"))
    number = mw_token_next (&number);
  if (index < 0 || number.type != MW_TOKEN_NUMBER)
    return FALSE;
  /* To some x is the row, and to others the column. */
  scanner->cell.is_labelled = !mw_token_is (token, "i j x y");
  scanner->cell.numbers[index] = get_signed (line, &number);
  scanner->labels |= 1u << index;
  *token = number;
  return TRUE;
}

static void
scan_marked_cells (MwCellScanner *scanner, const MwLine *line, GArray *cells)
{
  gboolean follows_cell = FALSE;
  gboolean ends_label = FALSE; /* a colon has come since the last cell */
  gboolean is_named_after = FALSE;

  for (MwToken token = mw_token_first (line->text); token.type != MW_TOKEN_END;
       token = mw_token_next (&token))
    {
      MwDirection direction = token.type == MW_TOKEN_WORD ? mw_token_get_direction (&token) : MW_N_DIRECTIONS;
      gboolean closes = mw_token_is_sign (&token, ")]}>") && scanner->is_open
                        && token.text[-(token.text > line->text)] != '-';

      if (token.type == MW_TOKEN_WORD && take_labelled (scanner, line, &token))
        closes = FALSE;
      else if (mw_token_is_sign (&token, ":"))
        ends_label = TRUE;
      else if (mw_token_is_sign (&token, "([{<"))
        restart (scanner, TRUE);
      else if (token.type == MW_TOKEN_NUMBER && scanner->is_open)
        add_number (scanner, get_signed (line, &token));
      else if (direction != MW_N_DIRECTIONS && scanner->count == 2)
        scanner->cell.onward = direction;
      else if (direction != MW_N_DIRECTIONS && follows_cell)
        get_last (cells)->onward = direction;
      else if (token.type == MW_TOKEN_WORD)
        {
          note_word (scanner, &token);
          is_named_after |= follows_cell && mw_token_is (&token, "is");
          follows_cell = FALSE;
          if (scanner->count < 2 && !mw_token_is (&token, "dir"))
            scanner->count = NOT_A_CELL;
        }

      if (scanner->labels == 3 || (closes && (scanner->count == 2 || scanner->count == 3)))
        {
          emit (scanner, cells, follows_cell && !ends_label);
          follows_cell = TRUE;
          ends_label = FALSE;
        }
      else if (closes)
        restart (scanner, FALSE);
    }

  /* "(4, 7) is the goal" may come before the way, or end it. */
  if (is_named_after && cells->len == 1 && scanner->named != MW_NAMED_STEP)
    get_last (cells)->named = scanner->named == MW_NAMED_START ? MW_NAMED_START : MW_NAMED_ARRIVAL;
}

/* Returns how many numbers @text has, or 0 if it has anything but numbers, directions and separators. */
static gsize
count_bare_numbers (const char *text)
{
  gsize count = 0;

  for (MwToken token = mw_token_first (text); token.type != MW_TOKEN_END; token = mw_token_next (&token))
    if (token.type == MW_TOKEN_NUMBER)
      count++;
    else if (!mw_token_is_sign (&token, ",;->=→|")
             && (count == 0 || count % 2 != 0 || mw_token_get_direction (&token) == MW_N_DIRECTIONS))
      return 0;
  return count;
}

static void
scan_bare_cells (MwCellScanner *scanner, const MwLine *line, GArray *cells)
{
  const char *text = mw_tokens_skip_label (line->text);
  MwToken first = mw_token_first (text);

  if (mw_token_is (&first, "step move"))
    scanner->has_step_column = mw_tokens_contain (text, "row col");
  else if (scanner->has_step_column && first.type == MW_TOKEN_NUMBER)
    text = first.text + first.length;

  gsize count = count_bare_numbers (text);
  int size = count == 3 ? 3 : 2;

  /* A time, such as 12:30:45, has only one number after its last colon. */
  if (count < 2 || count % size != 0)
    return;
  restart (scanner, FALSE);
  for (MwToken token = mw_token_first (text); token.type != MW_TOKEN_END; token = mw_token_next (&token))
    if (token.type == MW_TOKEN_WORD)
      (scanner->count > 0 ? &scanner->cell : get_last (cells))->onward = mw_token_get_direction (&token);
    else if (token.type == MW_TOKEN_NUMBER)
      {
        add_number (scanner, get_signed (line, &token));
        if (scanner->count == size)
          emit (scanner, cells, TRUE);
      }
}

void
mw_cell_scanner_scan (MwCellScanner *scanner, const MwLine *line, GArray *cells)
{
  gboolean was_open = scanner->is_open && scanner->count < 3;

  g_array_set_size (cells, 0);
  if (!was_open)
    {
      scanner->named = MW_NAMED_STEP;
      restart (scanner, FALSE);
    }
  scan_marked_cells (scanner, line, cells);
  if (cells->len == 0 && !was_open)
    scan_bare_cells (scanner, line, cells);
}
