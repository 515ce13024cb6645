#include <iostream>
#include <list>
#include <stack>
using namespace std;

void Output(const list<char>& lst)
{
	for (char ch : lst)
		cout.put(ch);
	cout.put('\n');
}

int main(int argc, char** argv)
{
	int nCount = 0;
	cin >> nCount;
	list<char> lst(nCount, 'o');
	lst.resize(nCount * 2, '*');
	lst.resize(nCount * 2 + 2, '-');
	stack<int> stkTodo(deque<int>{0, 6, 1, 7, 3});
	for (int i = 4; i < nCount; i++)
	{
		stkTodo.push(i * 2);
		stkTodo.push(i);
	}
	list<char>::iterator itGap = prev(lst.end(), 2);
	for (Output(lst); !stkTodo.empty(); stkTodo.pop())
	{
		list<char>::iterator itPair = next(lst.begin(), stkTodo.top());
		swap(*itPair, *itGap);
		swap(*next(itPair), *next(itGap));
		itGap = itPair;
		Output(lst);
	}
	cout << "Press any key to continue . . ." << endl;
	cin.get();
	return 0;
}
