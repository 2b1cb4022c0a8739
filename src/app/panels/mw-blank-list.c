#include "app/panels/mw-blank-list.h"

struct _MwBlankList
{
  GObject parent_instance;
  guint length;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return ((MwBlankList *) model)->length;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
init_model (GListModelInterface *model)
{
  model->get_item_type = get_item_type;
  model->get_n_items = get_n_items;
  model->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MwBlankList, mw_blank_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, init_model))

static void
mw_blank_list_init (MwBlankList *self)
{
}

static void
mw_blank_list_class_init (MwBlankListClass *class)
{
}

GListModel *
mw_blank_list_new (guint length)
{
  MwBlankList *self = g_object_new (MW_TYPE_BLANK_LIST, NULL);

  self->length = length;
  return G_LIST_MODEL (self);
}
