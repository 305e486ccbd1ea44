from aida.sources.files.mdx import plain_markdown


def test_components_go_and_their_words_and_code_stay():
    mdx = """import Tabs from '@theme/Tabs'
import {
  Card,
} from './card'

# Install {/* draft */}

import your data first. `<Provider>` wraps the app.

<Tabs values={[{label: 'a', test: x => x > 1}]}>
    <TabItem value="npm" label="With npm">
        Run it:

        ```js
        import x from 'y'
        <App title="z" />
        ```
    </TabItem>
</Tabs>
"""
    assert plain_markdown(mdx).strip() == (
        "# Install \n\nimport your data first. `<Provider>` wraps the app.\n\n**With npm**\n\nRun it:\n\n"
        "```js\nimport x from 'y'\n<App title=\"z\" />\n```"
    )
