#include "app/mw-recent.h"

#include <glib/gi18n.h>

#include "core/mw-text.h"

#define APPLICATION "mazewalk"
#define MAX_RECENT 9

void
mw_recent_add (GFile *file)
{
  g_return_if_fail (file != NULL);

  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *type = g_content_type_guess (uri, NULL, 0, NULL);
  GtkRecentData data = { .mime_type = type, .app_name = APPLICATION, .app_exec = APPLICATION " %f" };

  if (g_file_is_native (file))
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static void
add_item (GMenu *menu, GtkRecentInfo *info)
{
  g_autofree char *name = mw_text_make_safe (gtk_recent_info_get_display_name (info), -1);
  g_autoptr (GString) label = g_string_new (name);

  /* One underscore would be taken for a mnemonic. */
  g_string_replace (label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.open-uri", "s", gtk_recent_info_get_uri (info));
  g_menu_append_item (menu, item);
}

static void
refill (GMenu *menu)
{
  GList *infos =
      g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_newest_first);
  int count = 0;

  g_menu_remove_all (menu);
  for (const GList *link = infos; link != NULL && count < MAX_RECENT; link = link->next)
    if (gtk_recent_info_has_application (link->data, APPLICATION))
      {
        add_item (menu, link->data);
        count++;
      }
  /* An item whose action does not exist is shown disabled. */
  if (count == 0)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
  g_list_free_full (infos, (GDestroyNotify) gtk_recent_info_unref);
}

void
mw_recent_fill_menu (GMenu *menu)
{
  g_return_if_fail (menu != NULL);

  g_signal_connect_object (gtk_recent_manager_get_default (), "changed", G_CALLBACK (refill), menu,
                           G_CONNECT_SWAPPED);
  refill (menu);
}
