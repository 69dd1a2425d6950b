which: Which hotel do you mean? Give its name or id.
which_of: "More than one hotel matches. Which one? Give its name or id:"
more: There are more. If yours is not listed, type more of its name.
not_found: I couldn't find that hotel among those you can see. Check the name, or use its id.
