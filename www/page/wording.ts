// The page's own words.

import type { Phrase } from "../language.ts";

export const PAGE_WORDS = {
  name: ["棋盘", "qipan"],
  puzzles: ["题目", "Puzzles"],
  stones: ["黑白棋子", "Stones"],
  knight: ["马的遍历", "Knight"],
  stonesStatement: [
    "2n 个棋子排成一行，左边 n 个白子，右边 n 个黑子，末尾有两个空位。每次把相邻的两个棋子按原来的顺序移到空位上，而且必须跳过至少一个棋子。请把它们移成黑白相间的一行，白子在前。",
    "A row holds n white stones, then n black stones, then a gap of two. A move takes two adjacent stones, in their order, into the gap, and must jump over at least one stone. Make the stones stand together and alternate, white first.",
  ],
  knightStatement: [
    "在半张中国象棋棋盘上，马从左下角 0,0 出发，跳到右上角。马走“日”字，而且只许往右跳，不许往左跳。请找出所有的路线；每个点写成“行,列”。",
    "On half a xiangqi board, a knight starts at the bottom left, 0,0, and must reach the top right. It may only jump rightward. List every route, writing each point as row,col.",
  ],
  views: ["视图", "Views"],
  watch: ["看解法", "Watch"],
  routes: ["路线", "Routes"],
  search: ["搜索", "Search"],
  count: ["计数", "Count"],
  play: ["自己玩", "Try it"],
  check: ["查错", "Check"],
  otherLanguage: ["English", "中文"],
  dark: ["切换到深色", "Switch to dark"],
  light: ["切换到浅色", "Switch to light"],
  present: ["全屏讲课", "Present"],
  code: ["显示或隐藏程序", "Show or hide the program"],
  leave: ["退出全屏", "Leave full screen"],
  presentKeys: [
    "← → 翻步 · 空格 播放 · V 换视图 · P 换题 · C 程序 · Esc 退出",
    "← → step · Space plays · V next view · P other puzzle · C program · Esc leaves",
  ],
  tutorial: ["读教程", "Read the tutorial"],
  dismiss: ["知道了", "Dismiss"],

  yourOutput: ["把你的程序的输出粘贴到这里", "Paste what your program printed"],
  privacy: ["也可以把文件拖进来。内容不会离开这个浏览器。", "Or drop a file here. The text never leaves this browser."],
  chooseFile: ["选择文件", "Choose a file"],
  unreadable: ["读不了这个文件：{0}", "The file cannot be read: {0}"],
  clear: ["清空", "Clear"],
  formatChoice: ["评测要求的格式", "The format that the judge wants"],
  anyFormat: ["不限格式", "Any format"],
  checking: ["正在检查", "Checking"],
  excerpt: [
    "内容很长，这里只显示其中一段；检查的是全部内容。",
    "The text is long, so only part is shown. All of it is checked.",
  ],
  accepted: ["完全正确", "Accepted"],
  valid: ["符合规则，但和标准答案不同", "Valid, but not the reference answer"],
  wrong: ["答案错误", "Wrong"],
  format: ["内容正确，格式不对", "Right content, wrong format"],
  atLine: ["{0}：第 {1} 行", "{0}: line {1}"],
  expected: ["应为", "Expected"],
  found: ["你的", "Found"],

  share: ["分享", "Share"],
  close: ["关闭", "Close"],
  link: ["这一步的链接", "Link to this step"],
  snippet: ["放进网页", "In a web page"],
  iframe: ["用 iframe 嵌入", "As an iframe"],
  download: ["下载图片", "Download the figure"],
  svg: ["SVG：这一步", "SVG: this step"],
  svgAll: ["SVG：全部步骤", "SVG: all steps"],
  scale: ["PNG 的倍数", "PNG scale"],
  gif: ["GIF 动图", "Animated GIF"],
  firstStep: ["起始步", "From step"],
  lastStep: ["结束步", "To step"],
  encoding: ["正在生成 GIF", "Making the GIF"],
  cancel: ["取消", "Cancel"],
  tooManyFrames: [
    "一张 GIF 最多 {0} 帧，放不下这么多步。请在上面选一段范围，最多 {0} 步。",
    "A GIF holds at most {0} frames, too few for this run. Choose a range of up to {0} steps above.",
  ],
  tooLarge: [
    "画到第 {0} 步，GIF 就超过 2 MB 了。请在上面选一段短一些的范围。",
    "The GIF passed 2 MB at step {0}. Choose a shorter range above.",
  ],
  backward: ["起始步不能大于结束步。", "The first step must not come after the last."],
} as const satisfies Record<string, Phrase>;

export type PageWord = keyof typeof PAGE_WORDS;
