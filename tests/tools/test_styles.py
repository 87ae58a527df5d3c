"""What the build writes out in the styles, and the conventions that keep them small."""

from tools.site.styles import with_properties_registered


def test_a_list_of_properties_is_registered_one_by_one():
    sheet = with_properties_registered('@properties --a --b{syntax:"*"}a{top:0}')
    assert sheet == '@property --a{syntax:"*"}@property --b{syntax:"*"}a{top:0}'
