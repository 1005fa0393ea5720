"""Turns that play themselves, such as the GM's suggested one. Plans and Strike build on its wishes."""
