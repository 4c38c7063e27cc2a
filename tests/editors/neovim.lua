-- Uses the server as a person would, with the set-up that the manual gives.
-- Run from the repository's root, with cubec on PATH: nvim --clean --headless -l tests/editors/neovim.lua

local function same(actual, expected)
  assert(vim.deep_equal(actual, expected), ("got %s, not %s"):format(vim.inspect(actual), vim.inspect(expected)))
end

-- The time limit is only there so that a hang fails.
local function wait_for(what, is_there)
  assert(vim.wait(60000, is_there, 10), "gave up waiting for " .. what)
end

local manual = table.concat(vim.fn.readfile("docs/editors.md"), "\n")
local setup = assert(manual:match("```lua\n(.-)```"), "the manual has no Lua set-up")
assert(loadstring(setup, "docs/editors.md"))()

local lines = {
  "# 🎲 주사위",
  "die 주사위 = T=하나 B6 N2 S5 E3 W4",
  "T=하나 N2 E？ # 🎲 동쪽",
  "T N E",
  "B W B B R Y",
}
vim.list_extend(lines, vim.fn["repeat"]({ "WBBBBR" }, 7))
local file = vim.fn.tempname() .. ".cube"
local function on_disk()
  return table.concat(lines, "\r\n") .. "\r\n"
end
vim.fn.writefile(vim.split(on_disk(), "\n"), file, "b")
vim.cmd.edit(file)
same({ vim.bo.filetype, vim.bo.fileformat }, { "cube", "dos" })

-- The error is on the full-width question mark, after text that is not ASCII.
wait_for("the error", function()
  return #vim.diagnostic.get(0) > 0
end)
local faults = vim.tbl_map(function(fault)
  return { fault.severity, fault.lnum, lines[fault.lnum + 1]:sub(fault.col + 1, fault.end_col) }
end, vim.diagnostic.get(0))
same(faults, { { vim.diagnostic.severity.ERROR, 2, "？" } })

-- Its quick fix clears it, and changes nothing else.
vim.api.nvim_win_set_cursor(0, { 3, 0 })
vim.lsp.buf.code_action({ context = { only = { "quickfix" } }, apply = true })
wait_for("the error to go", function()
  return #vim.diagnostic.get(0) == 0
end)
vim.cmd("silent write")
lines[3] = "T=하나 N2 E? # 🎲 동쪽"
same(vim.fn.readblob(file), on_disk())

-- The mended query has its answer, just before the comment.
local function query_hint()
  return vim.iter(vim.lsp.inlay_hint.get({ bufnr = 0 })):find(function(each)
    return each.inlay_hint.position.line == 2
  end)
end
wait_for("the hint", query_hint)
local hint = query_hint().inlay_hint
same({ hint.label, hint.position.character }, { "→ E3", #"T=하나 N2 E?" })

-- The hover window shows the die.
vim.lsp.buf.hover()
wait_for("the hover", function()
  return vim.b.lsp_floating_preview ~= nil
end)
local shown = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, -1, true)
local hover = table.concat(shown, "\n")
assert(hover:find("a position that fits") and hover:find("하나"), hover)

-- Each colour of `B W B B R Y` has a token, and the set-up gives each its own look.
local looks = {}
for column, name in pairs({ [0] = "cubeBlue", [2] = "cubeWhite", [8] = "cubeRed", [10] = "cubeYellow" }) do
  local function token()
    return (vim.lsp.semantic_tokens.get_at_pos(0, 4, column) or {})[1]
  end
  wait_for(name, token)
  same(token().type, name)
  local look = vim.api.nvim_get_hl(0, { name = "@lsp.type." .. name })
  assert(next(look), name .. " has no highlight")
  looks[vim.inspect(look)] = true
end
same(vim.tbl_count(looks), 4)

-- A long search says that it is working, shows its progress, and then gives its answer and its fault unasked.
local progress = {}
vim.api.nvim_create_autocmd("LspProgress", {
  callback = function(event)
    progress[event.data.params.value.kind] = true
  end,
})
vim.api.nvim_buf_set_lines(0, 0, -1, true, {
  "die d = T1 B6 N2 S5 E3 W4",
  "board b = 700 x 700",
  "  start 1 1",
  "  cost 1 + B % 1",
  "  goal row == 700",
  "count b",
  "expect 2",
})
for _, label in ipairs({ "→ working…", "→ 1" }) do
  wait_for(label, function()
    return vim.iter(vim.lsp.inlay_hint.get({ bufnr = 0 })):any(function(each)
      return each.inlay_hint.label == label
    end)
  end)
end
wait_for("the failed expectation and the end of the progress", function()
  return #vim.diagnostic.get(0) == 1 and progress.begin and progress["end"]
end)
same(vim.diagnostic.get(0)[1].code, "E403")

io.write("Neovim ", tostring(vim.version()), ": ok\n")
