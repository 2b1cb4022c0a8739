/* A list model that has only a length, for a view whose rows look themselves up by their position. */
#pragma once

#include <gio/gio.h>

#define MW_TYPE_BLANK_LIST (mw_blank_list_get_type ())
G_DECLARE_FINAL_TYPE (MwBlankList, mw_blank_list, MW, BLANK_LIST, GObject)

GListModel *mw_blank_list_new (guint length);
