interface Props<Tab> {
  tabs: [Tab, string][];
  chosen: Tab;
  onChoose: (tab: Tab) => void;
}

export function Tabs<Tab>({ tabs, chosen, onChoose }: Props<Tab>) {
  return (
    <nav class="tabs">
      {tabs.map(([tab, text]) => (
        <button key={text} type="button" aria-pressed={tab === chosen} onClick={() => onChoose(tab)}>
          {text}
        </button>
      ))}
    </nav>
  );
}
